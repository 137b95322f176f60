#include "resources/dialogs/file_dialogs.h"

#include "resources/dialogs/message_box.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace serpentine {
namespace {

struct SaveDialog {
    Q_DECLARE_TR_FUNCTIONS(SaveDialog)
};

/// The dialog has asked only about the name as it was typed.
void confirmReplacing(QWidget& parent, SaveRequest request, const QFileInfo& file,
                      const PathChosen& done) {
    request.folder = file.path();
    request.stem = file.completeBaseName();
    showMessage(&parent,
                {QMessageBox::Question,
                 request.title,
                 {SaveDialog::tr("“%1” already exists. Replace it?").arg(file.fileName())},
                 {{QMessageBox::No, [=, &parent] { askWhereToSave(parent, request, done); }},
                  {QMessageBox::Yes, [=] { done(file.filePath()); }}}});
}

void openFileDialog(QFileDialog* dialog, const PathChosen& done) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, dialog->parent(), [dialog, done] {
        if (const QString path = dialog->selectedFiles().value(0); !path.isEmpty())
            done(path);
    });
    dialog->open();
}

} // namespace

void askWhatToOpen(QWidget& parent, const OpenRequest& request, const PathChosen& done) {
    auto* dialog = new QFileDialog(&parent, request.title, request.folder, request.filter);
    dialog->setFileMode(QFileDialog::ExistingFile);
    openFileDialog(dialog, done);
}

// Qt's default suffix is no use: it comes after GTK's dialog has asked about replacing, and not at
// all to a name such as "run 1.5".
void askWhereToSave(QWidget& parent, const SaveRequest& request, const PathChosen& done) {
    const QString ending = u'.' + request.suffix;
    auto* dialog = new QFileDialog(&parent, request.title, request.folder, request.filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(request.stem + ending);
    openFileDialog(dialog, [=, &parent](const QString& typed) {
        if (typed.endsWith(ending, Qt::CaseInsensitive))
            return done(typed);
        const QFileInfo file(typed + ending);
        file.exists() ? confirmReplacing(parent, request, file, done) : done(file.filePath());
    });
}

} // namespace serpentine
