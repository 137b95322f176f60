#include "resources/dialogs/name_dialog.h"

#include "core/base/limits.h"

#include <QDialogButtonBox>
#include <QInputDialog>
#include <QLineEdit>
#include <QPushButton>

namespace serpentine {

void askForName(QWidget& parent, const NameRequest& request,
                const std::function<void(const QString& name)>& done) {
    auto* dialog = new QInputDialog(&parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(request.title);
    dialog->setLabelText(request.label);
    dialog->setTextValue(request.suggestion);
    auto* field = dialog->findChild<QLineEdit*>();
    field->setMaxLength(limits::textCharacters);
    field->setMinimumWidth(22 * field->fontMetrics().height());
    QObject::connect(dialog, &QDialog::accepted, &parent,
                     [dialog, done] { done(dialog->textValue().simplified()); });
    dialog->open();

    // The dialog makes its buttons only as it opens.
    QPushButton* ok = dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
    const auto review = [ok](const QString& name) { ok->setEnabled(!name.trimmed().isEmpty()); };
    QObject::connect(field, &QLineEdit::textChanged, ok, review);
    review(request.suggestion);
}

} // namespace serpentine
