#include "resources/dialogs/name_dialog.h"

#include "resources/dialogs/length_limit.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QInputDialog>
#include <QLabel>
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
    field->setMinimumWidth(22 * field->fontMetrics().height());
    QObject::connect(dialog, &QDialog::accepted, &parent,
                     [dialog, done] { done(dialog->textValue().simplified()); });
    dialog->open();

    // The dialog makes its layout and its buttons only as it opens.
    auto* column = dialog->findChild<QBoxLayout*>({}, Qt::FindDirectChildrenOnly);
    column->insertWidget(column->indexOf(field) + 1, limitLength(*field));
    QPushButton* ok = dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
    const auto review = [ok](const QString& name) { ok->setEnabled(!name.trimmed().isEmpty()); };
    QObject::connect(field, &QLineEdit::textChanged, ok, review);
    review(request.suggestion);
}

} // namespace serpentine
