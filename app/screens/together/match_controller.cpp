#include "app/screens/together/match_controller.h"

#include "app/data/players/player_key.h"
#include "app/data/players/present_names.h"
#include "app/game/loop/input_guard.h"
#include "app/game/loop/remote_game.h"
#include "app/net/trouble_words.h"
#include "app/screens/together/emotes.h"
#include "app/ui/sound_controls.h"
#include "core/session/session.h"
#include "resources/dialogs/message_box.h"
#include "resources/files/words/prose.h"
#include "resources/speech/announce.h"

namespace serpentine {
namespace {

/// The host may have given a player here a number, and their plain name to someone else.
QStringList namesAsHere(QStringList names, const QList<int>& ownSeats,
                        const QStringList& ownNames) {
    for (qsizetype index = 0; const int seat : ownSeats) {
        const QString name = ownNames.value(index++);
        if (const auto namesake = std::ranges::find(names, playerKey(name), playerKey);
            namesake != names.end() && !name.isEmpty())
            *namesake = names[seat];
        names[seat] = name;
    }
    return names;
}

} // namespace

MatchController::MatchController(const PlayServices& services, Together& together,
                                 Navigator& navigator, GamePage& page, InputGuard& guard)
    : services_(services), together_(together), navigator_(navigator), page_(page), guard_(guard) {
    connect(&together, &Together::matchBegan, this, &MatchController::begin);
    connect(&together, &Together::changed, this, &MatchController::followParty);
    connect(&together, &Together::aboutToLeave, this, [this] {
        keep();
        drop();
    });
    mentionTimer_.setSingleShot(true);
    mentionTimer_.setInterval(std::chrono::seconds(3));
    connect(&mentionTimer_, &QTimer::timeout, &page, &GamePage::refresh);
}

MatchController::~MatchController() {
    drop();
}

bool MatchController::isUnderWay() const {
    return match_ && !match_->hasEnded();
}

void MatchController::begin(const std::shared_ptr<net::GuestMatch>& match) {
    keep();
    drop();
    match_ = match;
    // Every computer gets the same id, and gets it again on coming back to the match.
    const std::string name = together_.party()->invite().fingerprint +
                             std::to_string(match->number()) + ' ' +
                             std::to_string(match->confirmed().setup().seed);
    if (const QUuid id = QUuid::createUuidV5(QUuid(), QByteArray::fromStdString(name));
        id != meta_.id) {
        meta_ = {.id = id, .startedAt = services_.seeds.now()};
        ownNames_ = together_.ownNames();
    }
    game_ = std::make_unique<RemoteGame>(*together_.party(), *match,
                                         std::bind_front(&MatchController::makeStage, this));
    connect(together_.party(), &Party::advanced, game_.get(), [this, hasEnded = false]() mutable {
        if (match_->hasEnded() && !std::exchange(hasEnded, true))
            keep();
    });
    connect(game_.get(), &RemoteGame::finished, this, [this] {
        isResultNew_ = true;
        navigator_.coverMatch(true);
        if (navigator_.current() == Screen::MatchCard)
            guard_.hold();
    });
    // Someone who only watches is not called away from another screen.
    const Screen screen = navigator_.current();
    if (!match->ownSeats().empty() || screen == Screen::Lobby || isRemoteMatch(screen))
        navigator_.showMatch();
    else
        navigator_.coverMatch(false);
}

void MatchController::drop() {
    if (std::exchange(hasPage_, false))
        page_.clear();
    game_.reset();
    match_.reset();
    result_ = {};
    kept_.reset();
    isResultNew_ = false;
}

void MatchController::follow(Screen screen) {
    if (!isRemoteMatch(screen)) {
        // A replay or a game may be about to take the page.
        if (std::exchange(hasPage_, false))
            page_.clear();
        return;
    }
    const Command menu{.id = "pause",
                       .text = tr("Menu"),
                       .run = [this] { escape(); },
                       .button = PadButton::Start,
                       .symbol = Symbol::Menu};
    hasPage_ = true;
    page_.present(*game_,
                  {services_.catalogue.headingOf(match_->confirmed()),
                   std::bind_front(&MatchController::amend, this)},
                  admission() << sayCommand() << menu);
    shown_ = wantedState();
    if (screen == Screen::MatchCard)
        game_->isFinished() ? showResult() : showMenu();
}

void MatchController::escape() {
    if (game_->isFinished())
        navigator_.back();
    else
        navigator_.coverMatch(navigator_.current() == Screen::Match);
}

bool MatchController::mention(const QString& words) {
    if (navigator_.current() != Screen::Match)
        return false;
    mention_ = words;
    mentionTimer_.start();
    page_.refresh();
    announce(page_, words);
    return true;
}

void MatchController::followParty() {
    if (!game_)
        return;
    if (const Screen screen = navigator_.current(); isRemoteMatch(screen))
        shown_ == wantedState() ? page_.refresh() : follow(screen);
}

MatchController::PageState MatchController::wantedState() const {
    const net::Guest& guest = together_.party()->guest();
    const bool isOver = game_->isFinished();
    return {isOver ? outlook() : QString(), isOver && together_.canPlay(), guest.leads(),
            guest.lobby().knocks};
}

QList<Command> MatchController::admission() {
    const auto& knocks = together_.party()->guest().lobby().knocks;
    if (knocks.empty())
        return {};
    return {{.id = "admit",
             .text = tr("Let In"),
             .keys = {Qt::Key_F7},
             .run =
                 [this, id = knocks.front().id] {
                     together_.party()->guest().request({net::Request::Type::Admit, id});
                 },
             .button = PadButton::Y,
             .symbol = Symbol::Tick}};
}

QStringList MatchController::namesBySeat() const {
    QStringList names;
    for (const net::Place& place : match_->places())
        names << shownName(place.person.name);
    return names;
}

void MatchController::keep() {
    if (!match_ || match_->ownSeats().empty() || match_->confirmed().inputs().empty())
        return;
    const net::MatchSummary summary = match_->summary();
    if (std::exchange(kept_, summary.digest) == summary.digest)
        return;
    const QList<int> own(match_->ownSeats().begin(), match_->ownSeats().end());
    result_ = services_.results.enterMatch(
        meta_, match_->confirmed(),
        withNames(summary.recording, namesAsHere(namesBySeat(), own, ownNames_)), own);
}

std::unique_ptr<Stage> MatchController::makeStage(Session& session, const RemotePlay& play) const {
    const GameInfo& game = services_.catalogue.gameOf(session.setup());
    QStringList looks;
    for (const net::Place& place : match_->places())
        looks << QString::fromStdString(game.lookOf ? place.person.look : place.person.avatar);
    return game.makeStage(session, nullptr,
                          {.settings = services_.settings,
                           .sound = services_.sound,
                           .names = namesBySeat(),
                           .looks = looks,
                           .remote = play});
}

void MatchController::amend(Status& status) const {
    const net::Guest& guest = together_.party()->guest();
    QStringList away;
    for (const net::Member& member : guest.lobby().members)
        if (member.isAway &&
            std::ranges::count(match_->places(), member.id, &net::Place::member) > 0)
            away << together_.nameOf(member.id);
    if (guest.state() == net::Guest::State::Redialling)
        status.note = tr("The connection is lost. Trying to get back in…");
    else if (mentionTimer_.isActive())
        status.note = mention_;
    else if (!guest.lobby().knocks.empty())
        status.note = tr("%1 wants to join.").arg(shownName(guest.lobby().knocks.front().name));
    else if (!away.isEmpty())
        status.note = tr("A bot is playing for %1.").arg(Prose::listWithAnd(away));
}

Command MatchController::sayCommand() {
    const auto offer = [this] {
        // Beside the board it must hide nothing. On a card, the last such button is the card's.
        Emotes::offer(
            *page_.findChildren<QWidget*>(navigator_.current() == Screen::Match ? "panel" : "say")
                 .last(),
            [this](net::Emote emote) { together_.party()->guest().cheer(emote); });
    };
    return {.id = "say",
            .text = Emotes::say(),
            .keys = {Qt::Key_F6},
            .run = offer,
            .button = PadButton::Select,
            .symbol = Symbol::Speech};
}

void MatchController::showMenu() {
    net::Guest& guest = together_.party()->guest();
    CardControls controls{{{.id = "resume",
                            .text = tr("Continue"),
                            .run = [this] { escape(); },
                            .symbol = Symbol::Play},
                           {.id = "leave",
                            .text = tr("Leave"),
                            .run = [this] { together_.leave(); },
                            .symbol = Symbol::Back}},
                          {},
                          new SoundControls(services_.settings, false)};
    const auto stop = [this] {
        if (Party* party = together_.party())
            party->guest().request({net::Request::Type::Stop});
    };
    const auto ask = [this, stop] {
        showQuestion(page_, {tr("Stop this game for everyone? You all stay in the lobby.")},
                     {{tr("Keep Playing"), QMessageBox::RejectRole},
                      {tr("Stop"), QMessageBox::DestructiveRole, stop}});
    };
    if (guest.leads())
        controls.commands.insert(
            1, {.id = "stop", .text = tr("Stop"), .run = ask, .symbol = Symbol::Flag});
    page_.showCard({.headline = tr("Menu"), .detail = tr("The game goes on while this is open.")},
                   controls);
}

QString MatchController::outlook() const {
    const Party& party = *together_.party();
    const net::Guest& guest = party.guest();
    if (guest.trouble()) {
        const TroubleWords words = TroubleWords::of(guest, party.invite());
        return match_->confirmed().isOver() ? Prose::sentence(words.headline) : words.advice;
    }
    if (!guest.lobby().knocks.empty())
        return tr("%1 wants to join.").arg(shownName(guest.lobby().knocks.front().name));
    if (guest.lobby().isPlaying)
        return {};
    QStringList eager;
    for (const net::Member& member : guest.lobby().members)
        if (member.isReady && member.seats > 0 && member.id != guest.self())
            eager << together_.nameOf(member.id);
    if (!together_.canPlay() || eager.isEmpty())
        return together_.canPlay() ? QString() : together_.waitingWords();
    return tr("Ready to play: %1").arg(Prose::listWithAnd(eager));
}

CardText MatchController::resultCard() const {
    const Session& session = match_->confirmed();
    const net::Guest& guest = together_.party()->guest();
    const bool hasPlayed = !match_->ownSeats().empty() && !session.inputs().empty();
    if (!session.isOver())
        return {.headline = guest.trouble()
                                ? TroubleWords::of(guest, together_.party()->invite()).headline
                                : tr("The game was stopped"),
                .detail = (outlook() + '\n' +
                           (hasPlayed ? tr("You keep the game so far, in Scores.") : QString()))
                              .trimmed()};
    const Conclusion conclusion = game_->stage().reporter().conclusion();
    CardText card = services_.results.cardFor(result_, session, conclusion);
    card.detail = outlook().isEmpty() ? conclusion.detail : outlook();
    const std::vector<SeatResult> seats = session.seatResults();
    const bool isFirst =
        std::ranges::any_of(match_->ownSeats(), [&](int seat) { return seats[seat].place == 1; });
    const bool isDrawn = std::ranges::count(seats, 1, &SeatResult::place) > 1;
    using enum CardText::Mood;
    card.mood = !hasPlayed || (isFirst && isDrawn) ? Plain : (isFirst ? Won : Lost);
    return card;
}

void MatchController::showResult() {
    net::Guest& guest = together_.party()->guest();
    const auto toLobby = [this] { navigator_.back(); };
    const Command leave{.id = "leave",
                        .text = tr("Leave"),
                        .run = [this] { together_.leave(); },
                        .symbol = Symbol::Back};
    const Command lobby{
        .id = "lobby", .text = tr("Lobby"), .run = toLobby, .symbol = Symbol::People};
    QList<Command> commands{lobby, admission().value(0, sayCommand()), leave};
    if (guest.trouble())
        commands = {leave};
    if (guest.trouble() && TroubleWords::of(guest, {}).isWorthRetrying)
        commands.prepend({.id = "retry",
                          .text = tr("Try Again"),
                          .run =
                              [&guest, toLobby] {
                                  guest.retry();
                                  toLobby();
                              },
                          .symbol = Symbol::Again});
    else if (together_.canPlay())
        commands.prepend({.id = "again",
                          .text = tr("Rematch"),
                          .run = [this] { together_.play(); },
                          .symbol = Symbol::Again});

    CardText card = resultCard();
    card.isFresh = std::exchange(isResultNew_, false);
    page_.showCard(card, {commands});
    if (card.isFresh)
        services_.sound.play(card.mood == CardText::Mood::Won    ? SoundEffect::Win
                             : card.mood == CardText::Mood::Lost ? SoundEffect::Lose
                                                                 : SoundEffect::Finish);
}

} // namespace serpentine
