#pragma once

#include "app/game/catalogue/game_info.h"

namespace serpentine {

/// A game's way into the window. It describes the game, and sets games up as the settings ask.
class GamePlugin {
public:
    virtual ~GamePlugin() = default;

    /// It is asked again when the language changes.
    virtual GameInfo info() const = 0;

    /// For a mode without a picker. With an unknown mode, these two give a setup that is refused.
    virtual Setup setupFor(const QString& mode, std::uint64_t seed) const = 0;
    /// Nothing for another game's board.
    virtual std::optional<Setup> setupFor(const QString& mode, const AnyBoard& board,
                                          std::uint64_t seed) const = 0;
    /// One round against bots, for the editor. Nothing for a game without them.
    virtual std::optional<Setup> setupAgainst(int /*bots*/, const AnyBoard& /*board*/,
                                              std::uint64_t /*seed*/) const {
        return std::nullopt;
    }
    /// For a new game that seats several people: who has the second seat and those after it.
    virtual QStringList partnersFor(const Setup& /*setup*/) const { return {}; }
};

/// These two let a game's functions take its own kind of session. The catalogue chooses a game by
/// the setup of the session, so the kind is always right, and no other code has to cast.
template <typename Answer, typename GameSession, typename... Rest>
auto forOwnSession(Answer (*function)(GameSession&, Rest...)) {
    using AnySession = std::conditional_t<std::is_const_v<GameSession>, const Session, Session>;
    return [function](AnySession& session, Rest... rest) {
        return function(dynamic_cast<GameSession&>(session), rest...);
    };
}

template <typename GameStage, typename GameSession>
std::unique_ptr<Stage> makeOwnStage(Session& session, const Session* ghost,
                                    const StageContext& context) {
    return std::make_unique<GameStage>(dynamic_cast<GameSession&>(session),
                                       dynamic_cast<const GameSession*>(ghost), context);
}

} // namespace serpentine
