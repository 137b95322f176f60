#include "app/screens/play/play_controller.h"

#include "app/game/loop/input_guard.h"
#include "app/game/loop/live_game.h"
#include "app/screens/play/card_commands.h"
#include "core/session/session.h"
#include "resources/art/emblems.h"
#include "resources/dialogs/message_box.h"

namespace serpentine {

SoundEffect closingEffect(const Session& session) {
    if (session.outcome() == Outcome::Won)
        return SoundEffect::Win;
    return session.outcome() == Outcome::Lost ? SoundEffect::Lose : SoundEffect::Finish;
}

PlayController::PlayController(const PlayServices& services, Navigator& navigator, GamePage& page,
                               const GameLoop& loop, InputGuard& guard)
    : services_(services), navigator_(navigator), page_(page), guard_(guard),
      starter_(services, game_, navigator, loop, *page.window()) {
    connect(&starter_, &GameStarter::ready, this, &PlayController::begin);
    connect(&guard, &InputGuard::holdingChanged, &page, &GamePage::setCardWaiting);
    connect(&page, &GamePage::starLanded, this,
            [this](int star) { services_.sound.play(SoundEffect::Star, star); });
}

void PlayController::follow(Screen screen) {
    if (!navigator_.holdsGame())
        return leave();
    game_->live().setPaused(screen != Screen::Playing && screen != Screen::GameOver);
    if (screen == Screen::Paused)
        game_->save();
    if (!isGame(screen))
        return;
    game_->checkFairness();

    const CardCommands commands{*game_, services_, starter_, navigator_};
    const Command pause{.id = "pause",
                        .text = tr("Pause"),
                        .run = [this] { navigator_.pause(); },
                        .button = PadButton::Start};
    page_.present(game_->live(), heading(),
                  game_->isTestPlay() ? commands.leaving() << pause : QList{pause});
    if (screen == Screen::Paused)
        page_.showCard({tr("Paused")}, commands.whenPaused());
    else if (screen == Screen::GameOver)
        page_.showCard(resultCard(), commands.whenOver());
}

void PlayController::begin(const GamePlan& plan) {
    leave();
    game_.emplace(plan, services_);
    connect(&game_->live(), &LiveGame::finished, this, &PlayController::showResult);
    // Queued, because the dialog pauses the game, which replaces the button that triggered it.
    connect(
        &game_->stage(), &Stage::confirmationNeeded, &*game_,
        [this](const QString& question, const QString& yes, const Intent& intent) {
            confirm(question, yes, intent);
        },
        Qt::QueuedConnection);
    game_->isTestPlay() ? navigator_.startTestPlay() : navigator_.startGame();
    if (plan.kind == GamePlan::Kind::Continued)
        navigator_.pause();
}

void PlayController::leave() {
    if (!game_)
        return;
    game_->close();
    page_.clear();
    game_.reset();
}

void PlayController::confirm(const QString& question, const QString& yes, Intent intent) {
    if (navigator_.current() != Screen::Playing)
        return;
    intent.confirmed = true;
    const auto goOn = [this] { navigator_.resume(); };
    const auto obey = [this, intent] {
        navigator_.resume();
        game_->stage().handle(intent);
    };
    showQuestion(*page_.window(), {question},
                 {{tr("Keep Playing"), QMessageBox::RejectRole, goOn},
                  {yes, QMessageBox::AcceptRole, obey}});
}

void PlayController::showResult() {
    const bool isTriumph =
        game_->conclude().gains.isRecord() ||
        (game_->ghost() && game_->session().score() > game_->ghost()->recording().score);
    isResultNew_ = true;
    navigator_.finish();
    guard_.hold();
    if (isTriumph)
        game_->stage().celebrate();
    services_.sound.play(isTriumph ? SoundEffect::Record : closingEffect(game_->session()));
}

GamePage::Heading PlayController::heading() {
    GamePage::Heading words{services_.catalogue.headingOf(game_->session()),
                            [this] { return game_->extraReadouts(); },
                            navigator_.current() == Screen::Playing ? game_->tutor() : nullptr};
    if (game_->isTestPlay())
        words.title = tr("Test Play");
    else if (!game_->isRanked())
        words.subtitle = tr("Not ranked");
    else if (const auto& inPack = game_->plan().inPack; inPack && !inPack->pack->title.empty())
        words.subtitle = QString::fromStdString(inPack->pack->title);
    return words;
}

CardText PlayController::resultCard() {
    CardText card = services_.results.cardFor(game_->conclude(), game_->session(),
                                              game_->stage().reporter().conclusion());
    card.isFresh = std::exchange(isResultNew_, false);
    if (const Ghost* ghost = game_->ghost()) {
        const qint64 lead = game_->session().score() - ghost->recording().score;
        const QString words = lead > 0 ? tr("You beat %1 by %2") : tr("%1 was ahead by %2");
        card.news.prepend({lead == 0 ? tr("Level with %1").arg(ghost->name())
                                     : words.arg(ghost->name(), localNumber(std::abs(lead))),
                           paintPennant, lead > 0});
    }
    return card;
}

} // namespace serpentine
