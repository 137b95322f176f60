#include "app/data/history/streak.h"

#include <algorithm>

namespace serpentine {

Streak Streak::of(const QList<DailyResult>& results, QDate today) {
    Streak streak;
    QDate last;
    int run = 0;
    for (const DailyResult& result : results) {
        if (!result.onItsDay || !result.day.isValid() || result.day == last)
            continue;
        run = last.daysTo(result.day) == 1 ? run + 1 : 1;
        last = result.day;
        streak.longest = std::max(streak.longest, run);
        streak.countsToday = streak.countsToday || last == today;
        if (last == today || last.addDays(1) == today)
            streak.current = run;
    }
    return streak;
}

} // namespace serpentine
