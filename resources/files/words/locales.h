#pragma once

#include <QLocale>

namespace serpentine {

/// Words come from the language that Serpentine speaks, and the shape of dates and numbers from the
/// user's region. A QLocale holds both at once, so there is one for each job. The one for numbers
/// is Qt's default, which `%L1` and spin boxes use.
class Locales {
public:
    /// Reads the region again. A user who has none, as with `LANG=C`, gets the language's habits.
    static void use(const QLocale& language);

    /// For words: the names of months and weekdays, units, and the "and" in a list.
    static QLocale language();
    /// For the order of a date, the kind of clock and the first day of the week; never for words.
    static QLocale dates();
};

} // namespace serpentine
