#include "app/screens/play/card_commands.h"

#include "core/session/session.h"

namespace serpentine {

// The commands outlive this object, so each takes a copy of it.

QList<Command> CardCommands::whenPaused() const {
    const Command resume{
        .id = "resume", .text = tr("Resume"), .run = [*this] { navigator.resume(); }};
    return QList{resume, again(tr("Start Again"))} + leaving();
}

QList<Command> CardCommands::whenOver() const {
    QList<Command> commands;
    Command next{.id = "next", .text = tr("Next Board")};
    if (const auto sequel = services.results.sequelOf(game.session()))
        next.run = [*this, sequel] { starter.start(*sequel); };
    else if (const auto last = game.plan().inPack;
             last && last->place + 1 < std::ssize(last->pack->boards) &&
             game.session().outcome() != Outcome::Lost)
        next.run = [*this, last] { starter.startInPack({last->pack, last->place + 1}); };
    if (next.run)
        commands << next;
    commands << again(tr("Play Again"))
             << link("watch", tr("Watch Replay"),
                     route::Replay{std::make_shared<Recording>(game.recording())});
    if (const GameResults::Result& result = game.conclude(); result.table)
        commands << link("scores", tr("Scores"), route::Scores{result.table, result.row});
    return commands + leaving();
}

QList<Command> CardCommands::leaving() const {
    if (game.isTestPlay())
        return {link("editor", tr("Back to the Editor"), route::Editor())};
    const GameMeta& meta = game.plan().meta;
    QList<Command> commands;
    if (services.catalogue.mode(meta.game, meta.mode).boards)
        commands << Command{.id = "boards", .text = tr("All Boards"), .run = [*this, meta] {
                                starter.startMode(meta.game, meta.mode);
                            }};
    else if (const Route* picker = navigator.find(Screen::Picker))
        commands << link("choose", game.plan().inPack ? tr("All Boards") : tr("Choose Again"),
                         *picker);
    else if (navigator.holds(Screen::Calendar))
        commands << link("calendar", tr("Calendar"), route::Calendar());
    else if (navigator.holds(Screen::MyBoards))
        commands << link("library", tr("My Boards"), route::MyBoards());
    return commands << link("menu", tr("Menu"), route::Home());
}

/// Reuses the seed against a ghost or for a Daily from the calendar, and otherwise takes a new one.
Command CardCommands::again(const QString& text) const {
    const Setup& setup = game.session().setup();
    const bool keepsDeal = game.ghost() || (navigator.holds(Screen::Calendar) &&
                                            services.catalogue.modeOf(setup).daily);
    const auto seed = keepsDeal ? std::optional(setup.seed) : std::nullopt;
    return {.id = "again", .text = text, .run = [*this, seed] { starter.playAgain(seed); }};
}

Command CardCommands::link(const QString& id, const QString& text, const Route& route) const {
    return {.id = id, .text = text, .run = [*this, route] { navigator.go(route); }};
}

} // namespace serpentine
