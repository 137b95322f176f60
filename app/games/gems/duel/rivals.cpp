#include "app/games/gems/duel/rivals.h"

#include "resources/files/words/gems_names.h"

namespace serpentine {

Rival Rival::of(const gems::DuelBot& bot) {
    using enum gems::Booster;
    const QString name = GemsNames::of(bot);
    const std::array<Rival, gems::ladderRungs> ladder{
        {{0, name, tr("Just hatched, and happy to lose"), Bomb},
         {1, name, tr("Plays with both eyes shut"), Firework},
         {2, name, tr("Jumps first, looks later"), Bomb},
         {3, name, tr("Good, when he is awake"), Firework},
         {4, name, tr("Pounces on a line of four"), Magnet},
         {5, name, tr("Never misses a big move"), Bomb},
         {6, name, tr("Leaves you nothing good"), Magnet},
         {7, name, tr("Thinks of everything"), Firework}}};
    if (const auto rung = gems::rungOf(bot.name))
        return ladder.at(*rung);
    if (bot.steps > 0)
        return {*gems::rungOf("ember"), name};
    return {*gems::rungOf(bot.slips > 0 ? "momo" : "rusty"), name};
}

Picture Rival::faceIn(const Ranking& ranking) {
    const auto bot = table::named<std::size_t>(gems::duelBotNames, ranking.term(ranked_by::bots));
    return bot ? of(gems::duelBots.at(*bot)).face() : Picture();
}

} // namespace serpentine
