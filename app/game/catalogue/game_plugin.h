#pragma once

#include "app/game/catalogue/game_info.h"

namespace serpentine {

/// Connects a game to the application: describes it, and builds setups from the settings.
class GamePlugin {
public:
    virtual ~GamePlugin() = default;

    /// Called again when the language changes.
    virtual GameInfo info() const = 0;

    /// For a mode without a picker. Given an unknown mode, both overloads return an invalid setup.
    virtual Setup setupFor(const QString& mode, std::uint64_t seed) const = 0;
    /// Returns nothing if the board belongs to another game, or does not suit a duel.
    virtual std::optional<Setup> setupFor(const QString& mode, const AnyBoard& board,
                                          std::uint64_t seed) const = 0;
    /// Sets up one round against bots, for the editor. Returns nothing for a game without bots.
    virtual std::optional<Setup> setupAgainst(int /*bots*/, const AnyBoard& /*board*/,
                                              std::uint64_t /*seed*/) const {
        return std::nullopt;
    }
    /// The setup for playing a game again, such as with the other side to start.
    virtual Setup rematchOf(Setup setup) const { return setup; }
    /// The setup in which a person takes the first seat of a game that only bots have played.
    virtual Setup withAPerson(Setup setup) const {
        setup.mode = boardMode.data();
        return setup;
    }
    /// Returns the names of the players from the second seat on, for a new multiplayer game.
    virtual QStringList partnersFor(const Setup& /*setup*/) const { return {}; }
};

/// These adapters downcast a Session to a game's own session type. The catalogue picks the game
/// from the session's setup, so the cast always succeeds, and no other code has to cast.
template <typename Answer, typename GameSession, typename... Rest>
auto forOwnSession(Answer (*function)(GameSession&, Rest...)) {
    using AnySession = std::conditional_t<std::is_const_v<GameSession>, const Session, Session>;
    return [function](AnySession& session, Rest... rest) {
        return function(dynamic_cast<GameSession&>(session), rest...);
    };
}

/// The session that a stage draws and steers: the forecast, if there is one.
template <typename GameSession>
GameSession& aheadOf(GameSession& session, const StageContext& context) {
    Session* forecast = context.remote ? context.remote->forecast : nullptr;
    return forecast ? dynamic_cast<GameSession&>(*forecast) : session;
}

template <typename GameStage, typename GameSession>
std::unique_ptr<Stage> makeOwnStage(Session& session, const Session* ghost,
                                    const StageContext& context) {
    return std::make_unique<GameStage>(dynamic_cast<GameSession&>(session),
                                       dynamic_cast<const GameSession*>(ghost), context);
}

} // namespace serpentine
