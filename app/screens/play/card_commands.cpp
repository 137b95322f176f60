#include "app/screens/play/card_commands.h"

#include "app/game/current/pack_progress.h"
#include "core/session/session.h"

namespace serpentine {

// The commands outlive this object, so each takes a copy of it.

QList<Command> CardCommands::whenPaused() const {
    const Command resume{.id = "resume",
                         .text = tr("Continue"),
                         .run = [*this] { navigator.resume(); },
                         .symbol = Symbol::Play};
    return {resume, again(tr("Start Again")), leave()};
}

QList<Command> CardCommands::whenOver() const {
    QList<Command> commands = waysOn();
    if (!game.isTestPlay() && game.session().traits().people > 0)
        commands.append(
            {.id = "share", .text = tr("Share"), .run = share, .symbol = Symbol::Share});
    return commands;
}

QList<Command> CardCommands::waysOn() const {
    if (const ModeInfo mode = services.catalogue.modeOf(game.session().setup()); mode.isDuel)
        return afterDuel(mode);
    if (const auto onward = next()) {
        Command map = leave();
        if (const auto arrive = arrivalOnMap(false))
            map.run = arrive;
        return {*onward, again(tr("Play Again")), map};
    }
    return {again(game.session().outcome() == Outcome::Lost ? tr("Try Again") : tr("Play Again")),
            watch(), leave()};
}

QList<Command> CardCommands::afterDuel(const ModeInfo& mode) const {
    const Gains& gains = game.conclude().gains;
    const auto [beaten, all] = mode.progress(gains.after);
    if (beaten == mode.progress(gains.before).first || beaten == all)
        return {again(tr("Rematch")), watch(), leave()};
    const Command onward{
        .id = "next", .text = tr("Next Rival"), .run = leave().run, .symbol = Symbol::Play};
    return {onward, again(tr("Rematch")), home()};
}

std::function<void()> CardCommands::arrivalOnMap(bool playsOn) const {
    const Setup& setup = game.session().setup();
    if (!game.isRanked() || game.session().outcome() != Outcome::Won ||
        services.catalogue.modeOf(setup).chapters.isEmpty())
        return {};
    const Gains& gains = game.conclude().gains;
    const route::ModePicker map{.game = game.plan().meta.game,
                                .mode = game.plan().meta.mode,
                                .won = services.catalogue.placeOf(setup),
                                .playsOn = playsOn,
                                .wonAgain = gains.before.marksIn("stars").size() ==
                                            gains.after.marksIn("stars").size()};
    return [*this, map] {
        navigator.home();
        navigator.go(map);
    };
}

std::optional<Command> CardCommands::next() const {
    const Session& session = game.session();
    //: A button: the next board.
    Command command{.id = "next", .text = tr("Next"), .symbol = Symbol::Play};
    if (const auto arrive = arrivalOnMap(true))
        command.run = arrive;
    else if (const auto challenge = nextChallenge())
        command.run = [*this, challenge] { starter.beat(*challenge); };
    else if (const auto sequel = services.results.sequelOf(session))
        command.run = [*this, sequel] { starter.start(*sequel); };
    else if (const auto& last = game.plan().inPack; last && session.outcome() != Outcome::Lost)
        command.run = nextInPack(*last);
    return command.run ? std::optional(command) : std::nullopt;
}

std::optional<Recording> CardCommands::nextChallenge() const {
    const auto* results = std::get_if<route::Results>(navigator.find(Screen::Results));
    if (!results || !game.ghost() || game.session().outcome() == Outcome::Lost)
        return std::nullopt;
    const std::vector<Recording>& games = *results->games;
    const auto beaten =
        std::ranges::find(games, game.ghost()->recording().setup, &Recording::setup);
    return games.end() - beaten > 1 ? std::optional(*std::next(beaten)) : std::nullopt;
}

std::function<void()> CardCommands::nextInPack(const PackPlace& last) const {
    const bool wasComplete = PackProgress(*last.pack, game.conclude().gains.before).isComplete();
    if (const auto place =
            PackProgress(*last.pack, services.roster.current()).boardAfter(last.place, wasComplete))
        return [*this, board = PackPlace{last.pack, *place}] { starter.startInPack(board); };
    return [*this, pack = last.pack] {
        navigator.go(route::PackPicker{pack});
        navigator.go(route::PackEnding{pack});
    };
}

Command CardCommands::watch() const {
    const Setup& setup = game.session().setup();
    const route::Replay replay{.recording = std::make_shared<Recording>(game.recording()),
                               .atMissedMove = game.session().outcome() == Outcome::Lost &&
                                               !services.catalogue.modeOf(setup).isDuel &&
                                               services.catalogue.gameOf(setup).referee.review,
                               .playedAt = game.plan().meta.endedAt.value_or(services.seeds.now()),
                               .hadHelp = game.conclude().gains.assistance.has_value()};
    //: A button that shows a better move than the one that was played.
    return replay.atMissedMove ? link("missedMove", tr("Missed Move"), Symbol::Lamp, replay)
                               //: A button: watch the replay.
                               : link("watch", tr("Watch"), Symbol::Eye, replay);
}

Command CardCommands::leave() const {
    if (game.isTestPlay())
        return link("editor", tr("Editor"), Symbol::Pencil, route::Editor());
    if (const Route* results = navigator.find(Screen::Results); results && game.ghost())
        return link("results", tr("Back"), Symbol::Back, *results);
    const GameMeta& meta = game.plan().meta;
    const ModeInfo mode = services.catalogue.mode(meta.game, meta.mode);
    if (mode.isDuel)
        return {.id = "rivals",
                .text = tr("Rivals"),
                .run = [*this, meta] { starter.startMode(meta.game, meta.mode); },
                .symbol = Symbol::Back};
    if (mode.boards)
        return {.id = "boards",
                .text = mode.chapters.isEmpty() ? tr("All Boards") : tr("Map"),
                .run = [*this, meta] { starter.startMode(meta.game, meta.mode); },
                .symbol = mode.chapters.isEmpty() ? Symbol::Boards : Symbol::Map};
    if (const Route* picker = navigator.find(Screen::Picker))
        return link("choose", game.plan().inPack ? tr("All Boards") : tr("Back"), Symbol::Boards,
                    *picker);
    if (navigator.holds(Screen::Calendar))
        return link("calendar", tr("Daily"), Symbol::Back, route::Calendar());
    if (navigator.holds(Screen::MyBoards))
        return link("library", tr("My Boards"), Symbol::Boards, route::MyBoards());
    return home();
}

Command CardCommands::home() const {
    return link("home", tr("Home"), Symbol::Home, route::Home());
}

/// Reuses the seed against a ghost or for a Daily from the calendar, and otherwise takes a new one.
Command CardCommands::again(const QString& text) const {
    const Setup& setup = game.session().setup();
    const bool keepsDeal = game.ghost() || (navigator.holds(Screen::Calendar) &&
                                            services.catalogue.modeOf(setup).daily);
    const auto seed = keepsDeal ? std::optional(setup.seed) : std::nullopt;
    return {.id = "again",
            .text = text,
            .run = [*this, seed] { starter.playAgain(seed); },
            .symbol = Symbol::Again};
}

Command CardCommands::link(const QString& id, const QString& text, Symbol symbol,
                           const Route& route) const {
    return {
        .id = id, .text = text, .run = [*this, route] { navigator.go(route); }, .symbol = symbol};
}

} // namespace serpentine
