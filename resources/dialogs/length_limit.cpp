#include "resources/dialogs/length_limit.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "resources/speech/announce.h"

#include <QCoreApplication>
#include <QLabel>
#include <QLineEdit>
#include <QValidator>

namespace serpentine {
namespace {

/// Refuses what a file could not hold. A line edit's own limit counts an emoji as two, and cuts a
/// paste short without a word.
class LengthValidator : public QValidator {
    Q_DECLARE_TR_FUNCTIONS(LengthValidator)

public:
    using QValidator::QValidator;

    State validate(QString& input, int& /*position*/) const override {
        return characterCount(input.toStdString()) <= limits::textCharacters ? Acceptable : Invalid;
    }
};

} // namespace

QLabel* limitLength(QLineEdit& field) {
    field.setValidator(new LengthValidator(&field));
    auto* note = new QLabel(LengthValidator::tr("That is too long. There is room for %L1 letters.")
                                .arg(limits::textCharacters));
    note->setObjectName("tooLong");
    note->setProperty("role", "quiet");
    note->setWordWrap(true);
    note->hide();
    QObject::connect(&field, &QLineEdit::inputRejected, note, [note] {
        note->show();
        announce(*note, note->text());
    });
    QObject::connect(&field, &QLineEdit::textEdited, note, &QWidget::hide);
    return note;
}

} // namespace serpentine
