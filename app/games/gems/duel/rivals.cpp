#include "app/games/gems/duel/rivals.h"

namespace serpentine {

Rival Rival::of(const gems::DuelBot& bot) {
    using enum gems::Booster;
    const std::array<Rival, gems::ladderRungs> ladder{
        {{0, tr("Pip"), tr("Just hatched, and happy to lose"), Bomb},
         {1, tr("Momo"), tr("Plays with both eyes shut"), Firework},
         {2, tr("Fern"), tr("Jumps first, looks later"), Bomb},
         {3, tr("Bruno"), tr("Good, when he is awake"), Firework},
         {4, tr("Kiki"), tr("Pounces on a line of four"), Magnet},
         {5, tr("Rusty"), tr("Never misses a big move"), Bomb},
         {6, tr("Olga"), tr("Leaves you nothing good"), Magnet},
         {7, tr("Ember"), tr("Thinks of everything"), Firework}}};
    if (const auto rung = gems::rungOf(bot.name))
        return ladder.at(*rung);
    if (bot.steps > 0)
        return {*gems::rungOf("ember"), tr("Expert bot")};
    return bot.slips > 0 ? Rival{*gems::rungOf("momo"), tr("Random bot")}
                         : Rival{*gems::rungOf("rusty"), tr("Beginner bot")};
}

} // namespace serpentine
