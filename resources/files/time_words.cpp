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
    if (daysAgo == 0)
        return tr("today, %1").arg(time);
    if (daysAgo == 1)
        return tr("yesterday, %1").arg(time);
    if (daysAgo > 1 && daysAgo < week)
        return language.dayName(date.dayOfWeek()) + u", "_s + time;
    const QString format = date.year() == today.year() ? dayAndMonthFormat() : wholeDateFormat();
    return language.toString(date, format) + u", "_s + time;
}

QString TimeWords::exact(const QDateTime& when) {
    return Locales::language().toString(when.toLocalTime(),
                                        Locales::dates().dateTimeFormat(QLocale::ShortFormat));
}

QString TimeWords::day(QDate date) {
    return Locales::language().toString(date, dayAndMonthFormat().replace(u"MMMM"_s, u"MMM"_s));
}

QString TimeWords::shortDate(QDate date) {
    return Locales::language().toString(date, Locales::dates().dateFormat(QLocale::ShortFormat));
}

QString TimeWords::wholeDate(QDate date) {
    return Locales::language().toString(date, wholeDateFormat());
}

QString TimeWords::longDate(QDate date) {
    return Locales::language().toString(date, u"dddd, "_s + wholeDateFormat());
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
    return dayComesFirst() ? tr("d MMMM") : tr("MMMM d");
}

QString TimeWords::wholeDateFormat() {
    return dayComesFirst() ? tr("d MMMM yyyy") : tr("MMMM d, yyyy");
}

} // namespace serpentine
