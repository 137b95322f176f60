#pragma once

#include <QCoreApplication>
#include <QDateTime>

namespace serpentine {

/// Dates and times for people to read: in local time, in the order and with the clock of the user's
/// region, and with the names of the language that Serpentine speaks.
class TimeWords {
    Q_DECLARE_TR_FUNCTIONS(serpentine::TimeWords)

public:
    /// "today, 9:15", "yesterday, 21:04", "Monday, 21:04" within the week, then "11 March, 21:04",
    /// with the year if it is another.
    static QString moment(const QDateTime& when, const QDateTime& now);
    /// Such as "11.03.27 21:04", for a column.
    static QString exact(const QDateTime& when);
    /// Such as "11 Mar", for an axis.
    static QString day(QDate date);
    /// Such as "March 2027".
    static QString month(QDate date);
    /// Such as "11.03.27".
    static QString shortDate(QDate date);
    /// Such as "11 March 2027".
    static QString wholeDate(QDate date);
    /// Such as "Thursday, 11 March 2027".
    static QString longDate(QDate date);
    /// A length of time, such as "2:05" or "1:02:05".
    static QString clock(qint64 milliseconds);

private:
    static QString dayAndMonthFormat();
    static QString wholeDateFormat();
};

} // namespace serpentine
