#pragma once

#include <QStringList>
#include <QTranslator>

namespace serpentine {

/// Keeps the application's translators and `Locales` on one language.
class Language {
public:
    /// One for each file in translations/, such as "pt_BR".
    static QStringList codes();
    /// A language's name in that language.
    static QString nameOf(const QString& code);
    /// The code that suits someone who reads these languages, the best first, such as "pt-PT".
    static QString closestTo(const QStringList& wanted);

    /// An empty code follows the system. A language without a translation gets English.
    void use(const QString& code);

private:
    QTranslator ours_;
    QTranslator qts_;
};

} // namespace serpentine
