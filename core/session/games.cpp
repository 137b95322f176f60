#include "core/session/games.h"

#include "core/gems/formats/design_text.h"
#include "core/session/gems/gems_assist_info.h"
#include "core/session/gems/gems_session.h"
#include "core/session/gems/planned_duel.h"
#include "core/session/replay_text.h"
#include "core/session/snake/daily_targets.h"
#include "core/session/snake/planned_versus.h"
#include "core/session/snake/snake_assist_info.h"
#include "core/session/snake/snake_session.h"
#include "core/snake/formats/arena_text.h"

namespace serpentine {
namespace {

template <const auto& ModeTable>
int rulesOf(const Ranking& ranking) {
    const auto* mode = table::find(ModeTable, ranking.mode);
    const auto day = parseNumber<std::uint64_t>(ranking.term(ranked_by::day));
    return mode ? rulesOfMode(*mode, day.value_or(0)) : 0;
}

template <auto CurrentRules, auto WithRules>
Setup current(Setup wish) {
    const auto& rules = CurrentRules(wish);
    return WithRules(rules, std::move(wish));
}

template <typename GameSession>
Result<std::unique_ptr<Session>> start(const Setup& setup) {
    auto session = GameSession::start(setup);
    if (!session)
        return session.error();
    return std::unique_ptr<Session>(*std::move(session));
}

template <auto Parse, auto Write>
Result<std::string> tidyBoard(std::string_view text, int firstLine) {
    const auto board = Parse(text, firstLine);
    if (!board)
        return board.error();
    return Write(*board);
}

std::vector<ModeFacts> gemsModes() {
    std::vector<ModeFacts> modes;
    modes.reserve(gems::modeTable.size());
    for (const gems::ModeTraits& mode : gems::modeTable)
        modes.push_back({gems::gameName, mode.name, mode.isDuel, mode.design != nullptr});
    return modes;
}

std::vector<ModeFacts> snakeModes() {
    std::vector<ModeFacts> modes;
    modes.reserve(snake::modeTable.size());
    for (const snake::ModeTraits& mode : snake::modeTable)
        modes.push_back({snake::gameName, mode.name,
                         mode.seats == snake::ModeTraits::Seating::Lineup, mode.arena != nullptr});
    return modes;
}

std::int64_t snakeTarget(int rulesVersion, std::int64_t par) {
    const auto rules = std::ranges::find(snake::rulebook, rulesVersion, &snake::Rules::version);
    return rules != snake::rulebook.end() && snake::hasMedals(*rules)
               ? snake::targetsFor(static_cast<int>(par))[1]
               : par;
}

constexpr auto kinds = std::to_array<GameKind>({
    {gems::gameName, gems::newestRules, rulesOf<gems::modeTable>,
     current<gems::currentRules, gems::withRules>, start<gems::GemsSession>,
     tidyBoard<gems::parseDesign, gems::designText>, gems::assistInfoOf, gemsModes, gems::roomIn,
     gems::plannedDuel, gems::duelBotNames},
    {snake::gameName, snake::newestRules, rulesOf<snake::modeTable>,
     current<snake::currentRules, snake::withRules>, start<snake::SnakeSession>,
     tidyBoard<snake::parseArena, snake::arenaText>, snake::assistInfoOf, snakeModes, snake::roomIn,
     snake::plannedVersus, snake::strengthNames, snakeTarget},
});
static_assert(table::column(kinds, &GameKind::name) == gameNames);

} // namespace

Result<GameKind> gameNamed(std::string_view name) {
    if (const GameKind* kind = table::find(kinds, name))
        return *kind;
    std::string known;
    for (const GameKind& kind : kinds)
        known.append(known.empty() ? "" : ", ").append(kind.name);
    return Fault{FaultCode::UnknownChoice, 0, {"game", excerpt(name), known}};
}

Setup currentSetup(Setup wish) {
    const GameKind* kind = table::find(kinds, wish.game);
    if (!kind)
        return wish;
    return kind->current(std::move(wish));
}

AssistInfo assistInfoOf(const Recording& recording) {
    const GameKind* kind = table::find(kinds, recording.setup.game);
    return kind ? kind->assistInfo(recording) : AssistInfo{};
}

std::vector<ModeFacts> allModes() {
    std::vector<ModeFacts> modes;
    for (const GameKind& kind : kinds)
        std::ranges::copy(kind.modes(), std::back_inserter(modes));
    return modes;
}

std::int64_t dailyTarget(const Ranking& daily, std::int64_t par) {
    const GameKind* kind = table::find(kinds, daily.game);
    return kind && kind->dailyTarget ? kind->dailyTarget(daily.rulesVersion, par) : par;
}

RulesAge rulesAgeOf(const Ranking& ranking) {
    const GameKind* kind = table::find(kinds, ranking.game);
    if (!kind || ranking.rulesVersion > kind->newestRules)
        return RulesAge::Newer;
    return ranking.rulesVersion < kind->rulesOf(ranking) ? RulesAge::Earlier : RulesAge::Current;
}

} // namespace serpentine
