// The part of PlayController that says what stands beside and over the board.

#include "app/progress/emblems.h"
#include "app/shell/play_controller.h"
#include "core/session/session.h"

namespace serpentine {

Effect closingEffect(const Session& session) {
    if (session.outcome() == Outcome::Won)
        return Effect::Win;
    return session.outcome() == Outcome::Lost ? Effect::Lose : Effect::Finish;
}

PlayPage::Heading PlayController::heading() const {
    PlayPage::Heading words = shell_.headingOf(game_->session());
    words.tutor = shell_.flow.current() == Screen::Playing ? tutor_.get() : nullptr;
    if (isTestPlay())
        words.title = tr("Test Play");
    else if (!ticket_->ranked)
        words.subtitle = tr("Not ranked");
    else if (inPack_.pack && !inPack_.pack->title.empty())
        words.subtitle = QString::fromStdString(inPack_.pack->title);
    words.extra = [this] { return extraReadouts(); };
    return words;
}

QList<Readout> PlayController::extraReadouts() const {
    QList<Readout> readouts = rival_ ? rival_->readouts() : QList<Readout>();
    if (ticket_ && ticket_->ranked && fairPlay_->assistance())
        readouts << Readout{.label = tr("Assisted game"), .minor = true};
    else if (best_ && !rival_)
        readouts << Readout{.label = tr("Record"), .value = localNumber(*best_), .minor = true};
    return readouts;
}

void PlayController::showResult() {
    conclude();
    justEnded_ = true;
    shell_.flow.finish();
    justEnded_ = false;
    shell_.guard.hold();
    const bool triumph = result_->gains.isRecord() ||
                         (rival_ && game_->session().score() > rival_->recording().score);
    if (triumph)
        game_->stage().celebrate();
    shell_.profile.sound.play(triumph ? Effect::Record : closingEffect(game_->session()));
}

CardText PlayController::resultCard() const {
    CardText card = results_.cardFor(*result_, game_->session(), game_->stage().conclusion());
    card.isFresh = justEnded_;
    if (!rival_)
        return card;
    const qint64 lead = game_->session().score() - rival_->recording().score;
    const QString words = lead > 0 ? tr("You beat %1 by %2") : tr("%1 was ahead by %2");
    card.news.prepend({lead == 0 ? tr("Level with %1").arg(rival_->name())
                                 : words.arg(rival_->name(), localNumber(std::abs(lead))),
                       paintPennant, lead > 0});
    return card;
}

/// Against a rival and from the calendar it is the same deal, and otherwise a new one.
Command PlayController::againCommand(const QString& text) {
    return {.id = "again", .text = text, .run = [this] {
                rival_ || (shell_.flow.holds(Screen::Calendar) &&
                           shell_.catalogue.modeOf(game_->session().setup()).daily)
                    ? playAgainWithSeed(game_->session().setup().seed)
                    : playAgain();
            }};
}

QList<Command> PlayController::pausedCommands() {
    return QList<Command>{{"resume", tr("Resume"), {}, true, [this] { shell_.flow.resume(); }},
                          againCommand(tr("Start Again"))} +
           leavingCommands();
}

QList<Command> PlayController::gameOverCommands() {
    QList<Command> commands;
    if (const auto sequel = results_.sequelOf(game_->session()))
        commands << Command{
            .id = "next", .text = tr("Next Board"), .run = [this, sequel] { start(*sequel); }};
    else if (const auto& [pack, place] = inPack_; pack && place + 1 < std::ssize(pack->boards) &&
                                                  game_->session().outcome() != Outcome::Lost)
        commands << Command{.id = "next", .text = tr("Next Board"), .run = [this, now = inPack_] {
                                startInPack(now.pack, now.place + 1);
                            }};
    commands << againCommand(tr("Play Again"))
             << Command{.id = "watch", .text = tr("Watch Replay"), .run = [this] {
                            Q_EMIT watchRequested(recording());
                        }};
    if (result_->table)
        commands << Command{.id = "scores", .text = tr("Scores"), .run = [this] {
                                Q_EMIT tableRequested(*result_->table, result_->row);
                            }};
    return commands + leavingCommands();
}

QList<Command> PlayController::leavingCommands() {
    if (isTestPlay())
        return {{.id = "editor", .text = tr("Back to the Editor"), .run = [this] {
                     shell_.flow.back();
                 }}};
    QList<Command> commands;
    if (shell_.catalogue.mode(ticket_->game, ticket_->mode).boards)
        commands << Command{
            .id = "boards", .text = tr("All Boards"), .run = [this, ticket = *ticket_] {
                Q_EMIT pickerRequested(ticket.game, ticket.mode);
            }};
    else if (shell_.flow.holds(Screen::Picker))
        commands << Command{.id = "choose",
                            .text = inPack_.pack ? tr("All Boards") : tr("Choose Again"),
                            .run = [this] { shell_.flow.back(); }};
    else if (shell_.flow.holds(Screen::Calendar))
        commands << Command{.id = "calendar", .text = tr("Calendar"), .run = [this] {
                                shell_.flow.visit(Screen::Calendar);
                            }};
    else if (shell_.flow.holds(Screen::MyBoards))
        commands << Command{.id = "library", .text = tr("My Boards"), .run = [this] {
                                shell_.flow.visit(Screen::MyBoards);
                            }};
    return commands << Command{
               .id = "menu", .text = tr("Menu"), .run = [this] { shell_.flow.home(); }};
}

} // namespace serpentine
