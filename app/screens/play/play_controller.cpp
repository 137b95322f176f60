#include "app/screens/play/play_controller.h"

#include "app/game/loop/input_guard.h"
#include "app/game/loop/live_game.h"
#include "app/game/progress/looks.h"
#include "app/input/keyboard.h"
#include "app/screens/play/card_commands.h"
#include "app/ui/sound_controls.h"
#include "core/session/session.h"
#include "resources/art/emblems.h"
#include "resources/dialogs/message_box.h"
#include "resources/files/words/prose.h"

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
    connect(&starter_, &GameStarter::ready, this, [this](const GamePlan& plan) {
        // A test lies over the editor, which may lie over a lobby.
        plan.kind == GamePlan::Kind::TestPlay
            ? begin(plan)
            : navigator_.leaveLobbyFor([this, plan] { begin(plan); });
    });
    connect(&guard, &InputGuard::holdingChanged, &page, &GamePage::setCardWaiting);
    connect(&page, &GamePage::counted, this,
            [this](int step) { services_.sound.play(SoundEffect::Select, step); });
    connect(&page, &GamePage::starLanded, this,
            [this](int star) { services_.sound.play(SoundEffect::Star, star); });
}

void PlayController::follow(Screen screen) {
    // A last chance waits while the player looks at another screen.
    if (screen == Screen::Playing ||
        (screen != Screen::Paused && offered_ && !offered_->isLastChance))
        offered_.reset();
    if (!navigator_.holdsGame())
        return leave();
    game_->live().setPaused(screen != Screen::Playing && screen != Screen::GameOver);
    if (screen == Screen::Paused)
        game_->save();
    if (!isGame(screen))
        return;
    game_->checkFairness();

    const CardCommands commands{*game_, services_, starter_, navigator_,
                                [this] { Q_EMIT shareRequested(game_->recording()); }};
    const Command pause{.id = "pause",
                        .text = tr("Pause"),
                        .run = [this] { navigator_.pause(); },
                        .button = PadButton::Start,
                        .symbol = Symbol::Pause};
    page_.present(game_->live(), heading(),
                  game_->isTestPlay() ? QList{commands.leave(), pause} : QList{pause});
    if (screen == Screen::Paused)
        offered_ ? showPrice() : showPause(commands);
    else if (screen == Screen::GameOver)
        showEnding(commands);
}

void PlayController::showEnding(const CardCommands& commands) {
    const CardText card = resultCard();
    CardControls controls{commands.whenOver()};
    const Gains& gains = game_->conclude().gains;
    const Look* newLook = looksUnlockedBetween(gains.before, gains.after).value(0);
    const route::Rewards rewards{newLook ? newLook->kind().key : QString()};
    if (hasUnseenLooks(services_.roster.current()))
        controls.corner << Command{.id = "rewards",
                                   .text = tr("Rewards"),
                                   .run = [this, rewards] { navigator_.go(rewards); },
                                   .symbol = Symbol::Star,
                                   .hasNews = true};
    page_.showCard(card, controls);
    if (!card.isFresh)
        return;
    if (isTriumph())
        services_.sound.play(SoundEffect::Record);
    else
        services_.sound.play(card.mood == CardText::Mood::Won ? SoundEffect::Win
                                                              : closingEffect(game_->session()));
}

void PlayController::showPause(const CardCommands& commands) {
    const bool isCalm = services_.catalogue.tuneOf(game_->session().setup()) == Tune::Calm;
    auto* sound = new SoundControls(services_.settings, isCalm);
    connect(sound, &SoundControls::volumeChosen, this,
            [this] { services_.sound.play(SoundEffect::Match); });
    connect(sound, &SoundControls::musicVolumeChosen, this, &PlayController::musicSampleRequested);
    const auto section =
        services_.catalogue.games().indexOf(&services_.catalogue.gameOf(game_->session().setup()));
    CardControls controls{
        commands.whenPaused(),
        {{.id = "menu",
          .text = tr("Menu"),
          .run = [this] { navigator_.go(route::Menu()); },
          .symbol = Symbol::Menu},
         {.id = "help",
          .text = tr("How to Play"),
          .run = [this, section] { navigator_.go(route::Help{static_cast<int>(section)}); },
          .symbol = Symbol::Question}},
        sound};
    QList<Command> helpers;
    for (Command command : page_.commands()) {
        if (!command.tuckedAway || !command.enabled)
            continue;
        command.run = [this, run = command.run] {
            navigator_.resume();
            run();
        };
        if (command.id == u"finish")
            controls.commands.last() = command;
        else
            helpers << command;
    }
    if (controls.commands.last().id != commands.home().id)
        controls.corner << commands.home();
    controls.corner << helpers;
    page_.showCard({tr("Paused")}, controls);
}

void PlayController::begin(const GamePlan& plan) {
    leave();
    game_.emplace(plan, services_);
    chanceOfferedAt_.reset();
    connect(&game_->live(), &LiveGame::finished, this, &PlayController::showResult);
    // Queued, because the dialog pauses the game, which replaces the button that triggered it.
    connect(
        &game_->stage(), &Stage::confirmationNeeded, &*game_,
        [this](const QString& question, const QString& yes, const Intent& intent) {
            confirm(question, yes, intent);
        },
        Qt::QueuedConnection);
    game_->isTestPlay() ? navigator_.startTestPlay() : navigator_.startGame();
    const Session& session = game_->session();
    if (session.inputs().empty())
        page_.showGoals();
    // A game that waits for the player needs no pause to get ready in.
    if (plan.kind == GamePlan::Kind::Continued &&
        (session.traits().timed || session.traits().realTime))
        navigator_.pause();
}

void PlayController::leave() {
    if (!game_)
        return;
    game_->close();
    page_.clear();
    offered_.reset();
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

void PlayController::offerHelp(const Help& help) {
    if (game_->priceOfHelp() == CurrentGame::Price::Nothing)
        return help.take.run();
    offered_ = help;
    navigator_.current() == Screen::Paused ? showPrice() : navigator_.pause();
}

void PlayController::showPrice() {
    using enum CurrentGame::Price;
    const CurrentGame::Price price = game_->priceOfHelp();
    CardText card{.headline = offered_->question, .detail = offered_->reason};
    if (offered_->isLastChance) {
        card.nearness = game_->stage().reporter().conclusion().nearness;
        card.goals = game_->stage().reporter().status().shownAs(Readout::Look::Goal);
    }
    if (price == RecordAndStar) {
        card.stars = Player::mostStars - 1;
        card.detail = Prose::paragraph(
            {card.detail, tr("With help you can win only two stars, and no record.")});
    } else if (price == Record) {
        card.detail =
            Prose::paragraph({card.detail, tr("With help this game cannot set a record.")});
    }
    if (const Token& token = offered_->take.token; token.count)
        card.news.append(
            {Prose::paragraph({token.description,
                               tr("You have %n booster(s) like this.", nullptr, *token.count)}),
             token.picture});
    Command agree = offered_->take;
    agree.id = "agree";
    agree.run = [this, take = agree.run] {
        navigator_.resume();
        take();
    };
    page_.showCard(card, {{agree,
                           {.id = "refuse",
                            .text = tr("No, Thanks"),
                            .run = [this] { navigator_.resume(); },
                            .symbol = Symbol::Back}}});
}

void PlayController::askForHelp(const Intent& intent) {
    const auto take = [this, intent] { game_->stage().handle(intent); };
    if (intent.type == Intent::Type::Boost) {
        const QList<Offer> offers = game_->stage().controls().offers();
        const Token token = std::ranges::find_if(offers, [&intent](const Offer& offer) {
                                return offer.intent == intent.type && offer.slot == intent.slot;
                            })->token;
        return offerHelp(
            {tr("Use a booster?"),
             {},
             {.text = tr("Use It"), .run = take, .symbol = Symbol::Tick, .token = token}});
    }
    if (intent.type == Intent::Type::Hint)
        offerHelp(
            {tr("Want a hint?"), {}, {.text = tr("Hint"), .run = take, .symbol = Symbol::Lamp}});
    else
        offerHelp(
            {tr("Take it back?"), {}, {.text = tr("Undo"), .run = take, .symbol = Symbol::Undo}});
}

bool PlayController::offerLastChance() {
    const auto offer = game_->stage().controls().lastChance();
    const std::size_t inputs = game_->session().inputs().size();
    // A game that was over when it was loaded has its time of ending already.
    if (!offer || !game_->stage().reporter().conclusion().isClose() || game_->plan().meta.endedAt ||
        std::exchange(chanceOfferedAt_, inputs) == inputs)
        return false;
    Command take = commandFor(*offer, std::bind_front(&Stage::handle, &game_->stage()));
    take.symbol = Symbol::Play;
    offered_ = {tr("So close!"), {}, take, true};
    game_->live().reopen();
    navigator_.pause();
    guard_.hold();
    return true;
}

void PlayController::showResult() {
    if (offerLastChance())
        return;
    isResultNew_ = true;
    navigator_.finish();
    guard_.hold();
}

bool PlayController::isTriumph() {
    return game_->conclude().gains.isRecord() ||
           (game_->ghost() && game_->session().score() > game_->ghost()->recording().score);
}

GamePage::Heading PlayController::heading() {
    GamePage::Heading words{services_.catalogue.headingOf(game_->session()),
                            [this](Status& status) { game_->amend(status); },
                            std::bind_front(&PlayController::askForHelp, this),
                            navigator_.current() == Screen::Playing ? game_->tutor() : nullptr};
    if (game_->isTestPlay())
        words.title = tr("Test Play");
    //: Said of a game that sets no score.
    else if (!game_->isRanked())
        words.subtitle = tr("Just for fun");
    else if (const auto& inPack = game_->plan().inPack; inPack && !inPack->pack->title.empty())
        words.subtitle = QString::fromStdString(inPack->pack->title);
    return words;
}

CardText PlayController::resultCard() {
    CardText card = services_.results.cardFor(game_->conclude(), game_->session(),
                                              game_->stage().reporter().conclusion());
    card.isFresh = std::exchange(isResultNew_, false);
    if (card.nearness)
        card.goals = game_->stage().reporter().status().shownAs(Readout::Look::Goal);
    if (game_->session().outcome() != Outcome::Lost && isTriumph())
        card.mood = CardText::Mood::Won;
    if (const Dedication& dedication = game_->dedication();
        !dedication.closing.isEmpty() && game_->session().outcome() != Outcome::Lost)
        card.closing = (dedication.closing + '\n' + dedication.signature()).trimmed();
    if (const Ghost* ghost = game_->ghost()) {
        const qint64 lead = game_->session().score() - ghost->recording().score;
        //: %1 is a player, and %2 a number of points.
        const QString words = lead > 0 ? tr("You beat %1 by %2")
                                       //: %1 is a player, and %2 a number of points.
                                       : tr("%1 was ahead by %2");
        card.news.prepend({lead == 0 ? tr("A draw with %1").arg(ghost->name())
                                     : words.arg(ghost->name(), localNumber(std::abs(lead))),
                           paintPennant, lead > 0});
    }
    return card;
}

} // namespace serpentine
