#include "app/screens/replay/replay_controller.h"

#include "app/data/history/game_words.h"
#include "app/data/players/present_names.h"
#include "app/game/current/fair_play.h"
#include "app/game/loop/game_loop.h"
#include "app/game/progress/looks.h"
#include "app/game/replay/played_game.h"
#include "app/screens/replay/replay_bar.h"
#include "core/session/playback.h"
#include "resources/dialogs/file_dialogs.h"
#include "resources/dialogs/message_box.h"
#include "resources/files/replay_file.h"
#include "resources/files/time_words.h"
#include "resources/files/words/messages.h"

namespace serpentine {

void exportReplay(const Recording& recording, QWidget& window) {
    const QString stem = QString::fromStdString(recording.setup.game + '-' + recording.setup.mode +
                                                '-' + std::to_string(recording.score));
    askWhereToSave(
        window, {ReplayController::tr("Save Replay"), {}, stem, replaySuffix, replayFileFilter()},
        [&window, recording](const QString& path) {
            if (const auto saved = saveReplay(recording, path); !saved)
                showWarning(window, ReplayController::tr("The replay was not saved."),
                            saved.error());
        });
}

ReplayController::ReplayController(const Services& services, Navigator& navigator, GamePage& page,
                                   const GameLoop& loop)
    : services_(services), navigator_(navigator), page_(page), loop_(loop) {
    connect(&loop, &GameLoop::advanced, this, &ReplayController::noteIfWatched);
}

ReplayController::~ReplayController() {
    leave();
}

void ReplayController::watch(const Recording& recording) {
    go({.recording = std::make_shared<Recording>(recording)});
}

void ReplayController::watchStored(const Recording& recording, const GameRecord& game) {
    go({.recording = std::make_shared<Recording>(recording),
        .playedAt = game.playedAt,
        .stored = game});
}

void ReplayController::go(const route::Replay& replay) {
    auto playback = Playback::start(*replay.recording);
    if (!playback) {
        showWarning(*page_.window(), tr("This replay cannot be played."),
                    describe(playback.error()));
        return;
    }
    started_ = std::make_unique<Playback>(*std::move(playback));
    navigator_.go(replay);
}

void ReplayController::follow(Screen screen) {
    if (!navigator_.holds(Screen::Replay))
        return leave();
    if (screen != Screen::Replay)
        return player_->setPlaying(false);
    if (const auto& replay = std::get<route::Replay>(navigator_.route()); replay != shown_)
        open(replay);
    GamePage::Heading heading{services_.catalogue.headingOf(player_->playback().session()),
                              [this](Status& status) {
                                  if (hadHelp_ && status.stars)
                                      status.stars->capAt(Player::mostStars - 1);
                              }};
    const QString kind = shown_.atMissedMove ? tr("Missed Move")
                                             //: A recording of a game.
                                             : tr("Replay");
    heading.subtitle = std::exchange(heading.title, kind) + " · " + heading.subtitle;
    bar_ = new ReplayBar(*player_, &page_);
    bar_->setFacts(facts());
    page_.present(*player_, heading, commands(), bar_);
}

void ReplayController::open(const route::Replay& replay) {
    leave();
    shown_ = replay;
    result_ = replay.stored;
    isUnfinished_ = false;
    noted_ = false;
    const Recording& recording = *replay.recording;
    hadHelp_ = replay.hadHelp || (replay.stored && replay.stored->assisted) || showsHelp(recording);
    const GameInfo& game = services_.catalogue.gameOf(recording.setup);
    const StageContext context = contextForWatching(recording, services_.settings, services_.sound);
    const std::unique_ptr<Playback> started = std::move(started_);
    player_ = std::make_unique<ReplayPlayer>(
        started ? std::move(*started) : *Playback::start(recording),
        [&game, context](Session& session) { return game.makeStage(session, nullptr, context); },
        loop_);
    connect(player_.get(), &GameRunner::woken, this, &ReplayController::noteIfWatched);
    if (FairPlay::wouldSpoil(services_.roster, recording, services_.calendar.now()))
        player_->waitWith(tr(
            "Try Beat This first! After you have watched, playing this game counts as with help."));
    if (replay.atMissedMove)
        player_->waitUnseenWith(tr("Looking for a better move…"));
    study(game.referee);
}

/// Finds out in the background what only playing the whole recording can tell.
void ReplayController::study(const Referee& referee) {
    outline_.start(
        [referee, recording = shown_.recording](const auto& cancelled) {
            auto playback = *Playback::start(*recording);
            QList<Moment> moments = referee.moments(playback.session(), playback, cancelled);
            return std::pair(std::move(moments), playback.session().duration());
        },
        [this](const auto& outline) { player_->setOutline(outline.first, outline.second); });
    if (!result_)
        verdict_.start(verifierOf({*shown_.recording}, services_.catalogue),
                       [this](const PlayedGames& games) { takeVerdict(games.front()); });
    if (referee.review)
        review_.start(
            [referee, recording = shown_.recording](const auto& cancelled) {
                auto playback = *Playback::start(*recording);
                return referee.review(playback.session(), playback, cancelled);
            },
            std::bind_front(&ReplayController::takeRemarks, this));
}

void ReplayController::takeVerdict(const PlayedGame& game) {
    if (!game.isTrue())
        return;
    result_ = summaryOf(game);
    isUnfinished_ = !game.session->isOver();
    if (hadHelp_)
        result_->figures["stars"] = std::min(game.stars, Player::mostStars - 1);
    if (bar_)
        bar_->setFacts(facts());
}

void ReplayController::takeRemarks(const QList<Remark>& remarks) {
    player_->setRemarks(remarks);
    // The player may not have waited.
    if (!shown_.atMissedMove || player_->isSeeking() || !player_->stage().isHidden())
        return;
    if (!remarks.isEmpty())
        return player_->showNextRemark();
    player_->waitWith(tr("No better move was found."));
    player_->seek(0);
}

ReplayCaption::Facts ReplayController::facts() const {
    using namespace std::chrono_literals;
    ReplayCaption::Facts facts{.player = shown_.stored ? shown_.stored->player
                                                       : namesIn(*shown_.recording).first()};
    if (player_->playback().session().traits().people == 0)
        facts.player = tr("A bot");
    else if (const Player* player = services_.roster.findByAnyName(facts.player))
        facts.face = avatarOf(*player);
    if (const QDateTime now = services_.calendar.now(); shown_.playedAt.isValid())
        facts.when = std::chrono::abs(now - shown_.playedAt) < 1min
                         ? tr("just now")
                         : TimeWords::moment(shown_.playedAt, now);
    if (!result_)
        return facts;
    QStringList result{
        isUnfinished_ ? tr("Not finished") : GameWords::outcomeOf(*result_),
        tr("%Ln point(s)", nullptr, static_cast<int>(std::min<qint64>(result_->score, INT_MAX)))};
    result.removeAll(QString());
    facts.result = result.join(u" · ");
    facts.stars = static_cast<int>(result_->figures.value("stars"));
    return facts;
}

void ReplayController::share() {
    const Playback& playback = player_->playback();
    const bool hasStoppedMidway =
        !player_->isPlaying() && playback.position() > 0 && !playback.atEnd();
    const bool hasChosen = hasStoppedMidway || (player_->currentMoment() && player_->isPlaying());
    player_->setPlaying(false);
    Q_EMIT shareRequested(*shown_.recording,
                          hasChosen ? std::optional(playback.position()) : std::nullopt);
}

QList<Command> ReplayController::commands() {
    const auto beat = [this] {
        player_->setPlaying(false);
        Q_EMIT beatRequested(*shown_.recording);
    };
    const auto takeOver = [this] {
        if (player_->isSeeking())
            player_->cancelSeek();
        player_->setPlaying(false);
        Q_EMIT takeOverRequested(player_->recordingSoFar());
    };
    QList<Command> commands{
        //: A button: play the same game, and try to do better.
        {.id = "beat", .text = tr("Beat This"), .run = beat, .symbol = Symbol::Trophy}};
    if (player_->playback().session().traits().people > 0)
        commands << Command{.id = "takeOver",
                            .text = tr("Play From Here"),
                            .run = takeOver,
                            .symbol = Symbol::Play};
    return commands << Command{.id = "share",
                               .text = tr("Share"),
                               .run = [this] { share(); },
                               .symbol = Symbol::Share}
                    << Command{.id = "back",
                               .text = tr("Back"),
                               .run = [this] { navigator_.back(); },
                               .symbol = Symbol::Back};
}

void ReplayController::noteIfWatched() {
    if (player_ && player_->playback().position() > 0 && !std::exchange(noted_, true))
        FairPlay::noteWatched(services_.roster, *shown_.recording, services_.calendar.now());
}

void ReplayController::leave() {
    if (!player_)
        return;
    for (BackgroundJob* job : {&outline_, &review_, &verdict_})
        job->cancel();
    page_.clear();
    player_.reset();
    shown_ = {};
}

} // namespace serpentine
