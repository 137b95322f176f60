#include "resources/theme/save_dialog.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QFileDialog>
#include <QMessageBox>
#include <QPointer>

namespace serpentine {
namespace {

struct SaveDialog {
    Q_DECLARE_TR_FUNCTIONS(SaveDialog)
};

using Done = std::function<void(const QString&)>;

/// The dialog has asked only about the name as it was typed.
void confirmReplacing(QWidget& parent, SaveRequest request, const QFileInfo& file,
                      const Done& done) {
    auto* box =
        new QMessageBox(QMessageBox::Question, request.title,
                        SaveDialog::tr("“%1” already exists. Replace it?").arg(file.fileName()),
                        QMessageBox::Yes | QMessageBox::No, &parent);
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(QMessageBox::No);
    box->setAttribute(Qt::WA_DeleteOnClose);
    request.folder = file.path();
    request.stem = file.completeBaseName();
    QObject::connect(box, &QDialog::finished, &parent, [=, &parent](int answer) {
        answer == QMessageBox::Yes ? done(file.filePath()) : askWhereToSave(parent, request, done);
    });
    box->open();
}

} // namespace

// Qt's default suffix is no use: it comes after GTK's dialog has asked about replacing, and not at
// all to a name such as "run 1.5".
void askWhereToSave(QWidget& parent, const SaveRequest& request, const Done& done) {
    const QString ending = u'.' + request.suffix;
    auto* dialog = new QFileDialog(&parent, request.title, request.folder, request.filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->selectFile(request.stem + ending);
    QObject::connect(dialog, &QDialog::finished, &parent, [=, &parent](int answer) {
        const QString typed =
            answer == QDialog::Accepted ? dialog->selectedFiles().value(0) : QString();
        if (typed.isEmpty() || typed.endsWith(ending, Qt::CaseInsensitive))
            return done(typed);
        const QFileInfo file(typed + ending);
        file.exists() ? confirmReplacing(parent, request, file, done) : done(file.filePath());
    });
    dialog->open();
}

QString askWhereToSave(QWidget& parent, const SaveRequest& request) {
    QEventLoop waiting;
    // Shared, because quitting may end the wait before the dialog closes.
    const auto path = std::make_shared<QString>();
    askWhereToSave(parent, request, [path, loop = QPointer(&waiting)](const QString& chosen) {
        *path = chosen;
        if (loop)
            loop->quit();
    });
    waiting.exec(QEventLoop::DialogExec);
    return *path;
}

} // namespace serpentine
