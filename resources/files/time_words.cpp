#include "resources/files/time_words.h"

#include "resources/files/words/locales.h"

#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace serpentine {
namespace {

/// A region's long format has words of its own language, so only its order can be used.
bool dayComesFirst() {
    static const QRegularExpression wordsAndWeekdays(u"'[^']*'|ddd+"_s);
    const QString format = Locales::dates().dateFormat().remove(wordsAndWeekdays);
    return format.indexOf(u'd') < format.indexOf(u'M');
}

} // namespace

QString TimeWords::moment(const QDateTime& when, const QDateTime& now) {
    constexpr int week = 7;
    const QLocale language = Locales::language();
    const QDateTime local = when.toLocalTime();
    const QDate date = local.date();
    const QDate today = now.toLocalTime().date();
    const QString time =
        language.toString(local.time(), Locales::dates().timeFormat(QLocale::ShortFormat));
    const qint64 daysAgo = date.daysTo(today);
    //: %1 is a time.
    if (daysAgo == 0)
        return tr("today, %1").arg(time);
    if (daysAgo == 1)
        return tr("yesterday, %1").arg(time);
    //: A day, such as "Monday" or "3 May", and a time.
    const auto at = [&time](const QString& day) { return tr("%1, %2").arg(day, time); };
    if (daysAgo > 1 && daysAgo < week)
        return at(language.dayName(date.dayOfWeek()));
    const QString format = date.year() == today.year() ? dayAndMonthFormat() : wholeDateFormat();
    return at(language.toString(date, format));
}

QString TimeWords::exact(const QDateTime& when) {
    return Locales::language().toString(when.toLocalTime(),
                                        Locales::dates().dateTimeFormat(QLocale::ShortFormat));
}

QString TimeWords::day(QDate date) {
    return Locales::language().toString(date, dayAndMonthFormat().replace(u"MMMM"_s, u"MMM"_s));
}

QString TimeWords::month(QDate date) {
    const QLocale language = Locales::language();
    // In a format, Qt gives the name as it would follow a day, which Polish and Russian bend.
    const QString name = u'\'' + language.standaloneMonthName(date.month()) + u'\'';
    //: A month and its year. M alone is the month's number.
    return language.toString(date, tr("MMMM yyyy").replace(u"MMMM"_s, name));
}

QString TimeWords::shortDate(QDate date) {
    return Locales::language().toString(date, Locales::dates().dateFormat(QLocale::ShortFormat));
}

QString TimeWords::wholeDate(QDate date) {
    return Locales::language().toString(date, wholeDateFormat());
}

QString TimeWords::longDate(QDate date) {
    //: A whole date with its weekday, which is dddd. %1 is the format of the date.
    return Locales::language().toString(date, tr("dddd, %1").arg(wholeDateFormat()));
}

QString TimeWords::clock(qint64 milliseconds) {
    const qint64 seconds = std::max<qint64>(milliseconds, 0) / 1000;
    const auto twoDigits = [](qint64 part) { return u":%1"_s.arg(part % 60, 2, 10, QChar(u'0')); };
    if (seconds < 3600)
        return QString::number(seconds / 60) + twoDigits(seconds);
    return QString::number(seconds / 3600) + twoDigits(seconds / 60) + twoDigits(seconds);
}

QString TimeWords::dayAndMonthFormat() {
    //: A format of Qt's: d is the day, MMMM the month and yyyy the year. Words go in single quotes.
    //: This one is for regions that put the day first, and the next for the others.
    return dayComesFirst() ? tr("d MMMM") : tr("MMMM d");
}

QString TimeWords::wholeDateFormat() {
    return dayComesFirst() ? tr("d MMMM yyyy") : tr("MMMM d, yyyy");
}

} // namespace serpentine
