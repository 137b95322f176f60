#include "editor/document/bot_runs.h"

#include <algorithm>

namespace serpentine {

int percentOf(int wins, int games) {
    const int rounded = qRound(100.0 * wins / games);
    return wins % games == 0 ? rounded : std::clamp(rounded, 1, 99);
}

Difficulty BotTrial::difficultyWithin(int limit) const {
    return limit == 0 ? risk
                      : std::max(risk, difficultyOfLimit(limit, ordinary.efforts, strong.efforts));
}

} // namespace serpentine
