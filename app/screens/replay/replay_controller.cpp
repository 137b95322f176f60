#include "app/screens/replay/replay_controller.h"

#include "app/game/current/fair_play.h"
#include "app/game/loop/game_loop.h"
#include "app/screens/replay/replay_bar.h"
#include "core/session/playback.h"
#include "resources/dialogs/file_dialogs.h"
#include "resources/dialogs/message_box.h"
#include "resources/files/replay_file.h"
#include "resources/files/words/messages.h"

namespace serpentine {

void exportReplay(const Recording& recording, QWidget& window) {
    const QString stem = QString::fromStdString(recording.setup.game + '-' + recording.setup.mode +
                                                '-' + std::to_string(recording.score));
    askWhereToSave(
        window, {ReplayController::tr("Export Replay"), {}, stem, replaySuffix, replayFileFilter()},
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
    if (const auto playback = Playback::start(recording))
        navigator_.go(route::Replay{std::make_shared<Recording>(recording)});
    else
        showWarning(*page_.window(), tr("This replay cannot be played."),
                    describe(playback.error()));
}

void ReplayController::follow(Screen screen) {
    if (!navigator_.holds(Screen::Replay))
        return leave();
    if (screen != Screen::Replay)
        return player_->setPlaying(false);
    if (const auto& replay = std::get<route::Replay>(navigator_.route()); replay != shown_)
        open(replay);
    GamePage::Heading heading{services_.catalogue.headingOf(player_->playback().session())};
    heading.title = tr("Replay: %1").arg(heading.title);
    page_.present(*player_, heading, commands(), new ReplayBar(*player_, &page_));
}

void ReplayController::open(const route::Replay& replay) {
    leave();
    shown_ = replay;
    noted_ = false;
    const Recording& recording = *replay.recording;
    const GameInfo& game = services_.catalogue.gameOf(recording.setup);
    StageContext context{.settings = services_.settings,
                         .sound = services_.sound,
                         .names = {QString::fromStdString(recording.player)}};
    for (const std::string& partner : recording.partners)
        context.names << QString::fromStdString(partner);
    player_ = std::make_unique<ReplayPlayer>(
        *Playback::start(recording),
        [&game, context](Session& session) { return game.makeStage(session, nullptr, context); },
        loop_);
    connect(player_.get(), &GameRunner::woken, this, &ReplayController::noteIfWatched);
    if (FairPlay::wouldSpoil(services_.roster, recording, services_.calendar.now()))
        player_->waitWith(
            tr("New to you. Beat it first: once you have watched, this deal counts as assisted."));
    if (game.referee.review)
        review_.start(
            [review = game.referee.review, replay](const auto& cancelled) {
                auto playback = *Playback::start(*replay.recording);
                return review(playback.session(), playback, cancelled);
            },
            [this](const QList<Remark>& remarks) { player_->setRemarks(remarks); });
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
    QList<Command> commands{{.id = "beat", .text = tr("Beat This"), .run = beat}};
    if (player_->playback().session().traits().people > 0)
        commands << Command{.id = "takeOver", .text = tr("Take Over"), .run = takeOver};
    return commands << Command{.id = "export",
                               .text = tr("Export…"),
                               .run = [this] { exportReplay(*shown_.recording, *page_.window()); }}
                    << Command{
                           .id = "back", .text = tr("Back"), .run = [this] { navigator_.back(); }};
}

void ReplayController::noteIfWatched() {
    if (player_ && player_->playback().position() > 0 && !std::exchange(noted_, true))
        FairPlay::noteWatched(services_.roster, *shown_.recording, services_.calendar.now());
}

void ReplayController::leave() {
    if (!player_)
        return;
    review_.cancel();
    page_.clear();
    player_.reset();
    shown_ = {};
}

} // namespace serpentine
