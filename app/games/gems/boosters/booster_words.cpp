#include "app/games/gems/boosters/booster_words.h"

#include "core/gems/rules/rules.h"

namespace serpentine {

QString BoosterWords::describe(gems::Booster booster) {
    using enum gems::Booster;
    const gems::Rules& rules = gems::rulebook.back();
    switch (booster) {
    case Hammer: return tr("Smashes any one piece.");
    case Mix: return tr("Mixes all the gems.");
    case Swap: return tr("Swaps two neighbours, even with no line.");
    case MoreMoves: return tr("Gives you %n more move(s).", nullptr, rules.moreMoves);
    case Bomb: return tr("A small blast that is ready soon.");
    case Firework: return tr("A huge blast that takes longer.");
    case Magnet: break;
    }
    return tr("Steals your rival's blue gems, for %n point(s) each.", nullptr,
              rules.duel.magnetPoints);
}

QString BoosterWords::prompt(gems::Booster booster) {
    if (booster == gems::Booster::Swap)
        return tr("Swap any two neighbours.");
    return booster == gems::Booster::Hammer ? tr("Choose a piece to smash.")
                                            : tr("Choose where it goes off.");
}

} // namespace serpentine
