#include "app/shell/play_controller.h"

#include "app/shell/resuming.h"
#include "core/session/games.h"
#include "core/session/playback.h"
#include "resources/files/messages.h"
#include "resources/files/replay_file.h"
#include "resources/theme/question.h"

namespace serpentine {
namespace {

/// A kill costs at most this much play.
constexpr std::chrono::seconds saveDelay{1};

} // namespace

PlayController::PlayController(const ShellContext& shell)
    : shell_(shell), results_(shell.profile, shell.catalogue, shell.badges) {
    saveTimer_.setSingleShot(true);
    saveTimer_.setInterval(saveDelay);
    connect(&saveTimer_, &QTimer::timeout, this, &PlayController::save);
    connect(&shell.page, &PlayPage::starLanded, this,
            [this](int star) { shell_.profile.sound.play(Effect::Star, star); });
}

PlayController::~PlayController() {
    leave();
}

void PlayController::start(const Setup& setup) {
    startWith(setup, {});
}

void PlayController::startInPack(const std::shared_ptr<const Pack>& pack, int place) {
    startWith(shell_.catalogue.setupFor(pack->boards[place], shell_.profile.seeds.next()),
              {.inPack = {pack, place}});
}

void PlayController::beat(const Recording& recording) {
    // A copy: the replay that it belongs to closes when the game starts.
    Recording rival = recording;
    const auto played = resumeWithProgress(rival, shell_);
    if (!played)
        return shell_.complain(tr("This replay cannot be played."), played.error());
    if (!*played)
        return;
    // What it earns, not what it claims.
    rival.score = (*played)->score();
    Setup setup = rival.setup;
    // The autopilot's arena is played like any other.
    if (!(*played)->ranking())
        setup.mode = GamePlugin::boardMode.data();
    startWith(setup, {.rival = std::move(rival)});
}

Ticket PlayController::ticketFor(const Setup& setup, bool ranked) const {
    return {.game = QString::fromStdString(setup.game),
            .mode = QString::fromStdString(setup.mode),
            .ranked = ranked,
            .startedAt = shell_.profile.seeds.now(),
            .partners = shell_.catalogue.gameOf(setup).partnersFor(setup)};
}

void PlayController::startWith(const Setup& setup, Company company) {
    auto session = startSession(setup);
    if (!session)
        return shell_.complain(tr("This board cannot be played."), describe(session.error()));
    const Ticket ticket = ticketFor(setup, true);
    if (makeRoomFor(ticket, setup.seed))
        begin(*std::move(session), ticket, std::move(company));
}

void PlayController::testPlay(const Setup& setup) {
    auto session = startSession(setup);
    if (!session)
        return shell_.complain(tr("This board cannot be played."), describe(session.error()));
    begin(*std::move(session), std::nullopt, {});
}

void PlayController::takeOver(const Recording& recording) {
    auto session = resumeWithProgress(recording, shell_);
    const Ticket ticket = ticketFor(recording.setup, false);
    if (session && *session && makeRoomFor(ticket, recording.setup.seed))
        continueWith(*std::move(session), ticket);
}

void PlayController::continueGame(Ticket ticket) {
    UnfinishedGames& unfinished = shell_.profile.unfinished;
    const auto saved = unfinished.fetch(ticket);
    if (!saved)
        return shell_.complain(tr("This game cannot be continued."), saved.error());
    auto session = load(ticket, *saved);
    if (session && !*session)
        return;
    if (!session) {
        const auto file = unfinished.setAside(*saved);
        shell_.complain(file ? tr("This game cannot be continued. Its file is kept as %1.")
                                   .arg(QDir::toNativeSeparators(*file))
                             : tr("This game cannot be continued."),
                        session.error());
    } else if (!(*session)->isOver() && results_.isStored(ticket)) {
        unfinished.remove(ticket);
        shell_.complain(tr("This game cannot be continued."),
                        tr("It has been played to its end already, and is among the scores."));
    } else {
        return continueWith(*std::move(session), ticket, saved->rival);
    }
    shell_.flow.home();
}

Result<std::unique_ptr<Session>, QString> PlayController::load(Ticket& ticket,
                                                               const UnfinishedGame& saved) {
    const auto recording = recordingFromText(saved.recording);
    if (!recording)
        return recording.error();
    ticket.partners.clear();
    for (const std::string& name : recording->partners) {
        const Player* partner = shell_.profile.roster.heirOf(QString::fromStdString(name));
        const bool seated = partner && (partner->id == shell_.profile.roster.current().id ||
                                        ticket.partners.contains(partner->name));
        ticket.partners << (partner && !seated ? partner->name : QString());
    }
    auto session = resumeWithProgress(*recording, shell_);
    if (session && *session && (*session)->isOver())
        ticket.endedAt = saved.savedAt;
    return session;
}

void PlayController::continueWith(std::unique_ptr<Session> session, const Ticket& ticket,
                                  const QString& rivalText) {
    // A game can go on without its rival.
    const auto rival = recordingFromText(rivalText);
    const bool plays =
        rival && rival->setup.game == session->setup().game && startSession(rival->setup);
    begin(std::move(session), ticket, {.rival = plays ? std::optional(*rival) : std::nullopt});
    shell_.flow.pause();
}

void PlayController::playAgain() {
    playAgainWithSeed(
        shell_.profile.seeds.next(shell_.catalogue.modeOf(game_->session().setup()).daily));
}

void PlayController::playAgainWithSeed(std::uint64_t seed) {
    Setup setup = game_->session().setup();
    if (rival_ && seed == setup.seed)
        return startWith(setup, {.rival = rival_->recording()});
    setup.seed = seed;
    // The game that ended may have begun under earlier rules, and a seed may decide the board.
    setup = currentSetup(setup);
    isTestPlay() ? testPlay(setup) : startWith(setup, {.inPack = inPack_});
}

bool PlayController::makeRoomFor(const Ticket& ticket, std::uint64_t seed) {
    save();
    UnfinishedGames& unfinished = shell_.profile.unfinished;
    QList<Ticket> replaced;
    for (const Ticket& old : unfinished.list())
        if (old.game == ticket.game && old.mode == ticket.mode && old.ranked == ticket.ranked &&
            !settle(old, seed, replaced))
            return false;
    for (const Ticket& old : replaced) {
        if (isPlaying(old))
            ticket_.reset();
        unfinished.remove(old);
    }
    return true;
}

bool PlayController::settle(Ticket old, std::uint64_t newSeed, QList<Ticket>& replaced) {
    const auto saved = isPlaying(old) ? UnfinishedGame() : shell_.profile.unfinished.fetch(old);
    if (!saved)
        return true;
    auto loaded = isPlaying(old) ? std::unique_ptr<Session>() : load(old, *saved);
    if (!loaded)
        return true;
    const Session* session = isPlaying(old) ? &game_->session() : loaded->get();
    if (!session)
        return false;
    if (session->isOver()) {
        // The program ended before the last move had been shown.
        if (const auto stars = shell_.catalogue.gameOf(session->setup()).starsOf(*session);
            !isPlaying(old))
            results_.enter(old, *session, {.stars = stars.value_or(0), .unrated = !stars});
        return true;
    }

    const bool daily = shell_.catalogue.mode(old.game, old.mode).daily;
    // Today's Daily has one fair try, which a missed day must not cost.
    if (const std::uint64_t seed = session->setup().seed;
        daily && seed != newSeed && seed == shell_.profile.seeds.next(true))
        return true;
    const std::size_t longGame = daily ? 1 : inputsOfALongGame;
    auto answer = QMessageBox::DestructiveRole;
    if (session->inputs().size() >= longGame && !results_.isStored(old))
        answer =
            ask(*shell_.page.window(),
                {tr("You have an unfinished game in this mode, with %Ln point(s). A new game "
                    "replaces it.",
                    nullptr, static_cast<int>(std::min<std::int64_t>(session->score(), INT_MAX)))},
                {{tr("Continue It")},
                 {tr("Start a New Game"), QMessageBox::DestructiveRole},
                 {tr("Cancel"), QMessageBox::RejectRole}});
    if (answer == QMessageBox::AcceptRole)
        *loaded ? continueWith(*std::move(loaded), old, saved->rival) : shell_.flow.returnToGame();
    replaced << old;
    return answer == QMessageBox::DestructiveRole;
}

void PlayController::begin(std::unique_ptr<Session> session, std::optional<Ticket> ticket,
                           Company company) {
    leave();
    shell_.profile.roster.holdTurn(true);
    inPack_ = std::move(company.inPack);
    if (company.rival)
        rival_ = std::make_unique<Rival>(*std::move(company.rival));
    if (ticket)
        fairPlay_.emplace(shell_.profile, *session, *ticket);
    session->changed.connect([this] {
        if (fairPlay_)
            fairPlay_->follow();
        if (rival_)
            rival_->follow(game_->session(), game_->stage().isTimed());
        if (!saveTimer_.isActive())
            saveTimer_.start();
    });
    session->ended.connect([this] { save(); });
    const bool showsRecord =
        ticket && ticket->ranked &&
        shell_.catalogue.modeOf(session->setup()).stars == ModeInfo::Stars::None;
    const auto table = showsRecord ? GameResults::tableOf(*session) : std::nullopt;
    best_ = table ? shell_.profile.scores.best(*table) : std::nullopt;
    auto stage =
        shell_.catalogue.gameOf(session->setup())
            .makeStage(*session, {.settings = shell_.profile.settings,
                                  .sound = shell_.profile.sound,
                                  .names = QStringList{shell_.profile.roster.current().name} +
                                           (ticket ? ticket->partners : QStringList()),
                                  .rival = rival_ ? &rival_->session() : nullptr});
    if (rival_)
        rival_->follow(*session, stage->isTimed());
    game_ = std::make_unique<LiveGame>(std::move(session), std::move(stage));
    ticket_ = std::move(ticket);
    // Neither a designer nor the autopilot needs lessons.
    if (const Session& played = game_->session(); ticket_ && played.ranking())
        tutor_ = std::make_unique<Tutor>(shell_.catalogue.gameOf(played.setup()), played,
                                         game_->stage(), shell_.profile.roster);
    connect(game_.get(), &LiveGame::finished, this, &PlayController::showResult);
    // Later, because the question pauses the game and so replaces the button that asked it.
    connect(
        &game_->stage(), &Stage::confirmationNeeded, game_.get(),
        [this](const QString& question, const QString& yes, const Intent& intent) {
            confirm(question, yes, intent);
        },
        Qt::QueuedConnection);
    ticket_ ? shell_.flow.start() : shell_.flow.startFromEditor();
}

void PlayController::confirm(const QString& question, const QString& yes, Intent intent) {
    if (shell_.flow.current() != Screen::Playing)
        return;
    intent.confirmed =
        ask(*shell_.page.window(), {question},
            {{tr("Keep Playing"), QMessageBox::RejectRole}, {yes}}) == QMessageBox::AcceptRole;
    shell_.flow.resume();
    if (intent.confirmed)
        game_->stage().handle(intent);
}

bool PlayController::keepsBoardSecret() const {
    if (!game_ || !ticket_ || !ticket_->ranked)
        return false;
    const Session& session = game_->session();
    return game_->stage().isTimed() && !session.inputs().empty() && !session.isOver();
}

void PlayController::save() {
    saveTimer_.stop();
    // A game that cannot be ranked at all is one that plays itself.
    if (!game_ || !ticket_ || result_ || game_->session().inputs().empty() ||
        !game_->session().ranking())
        return;
    shell_.profile.unfinished.save(*ticket_, recording(), rival_ ? &rival_->recording() : nullptr,
                                   shell_.profile.seeds.now());
}

AnyBoard PlayController::lendPosition() {
    if (ticket_ && game_->stage().noteEditing() && ticket_->ranked)
        Q_EMIT announced(tr("The editor can solve this position, so it counts as a hint."));
    return game_->stage().position();
}

Recording PlayController::recording() const {
    return results_.recordingOf(game_->session(), ticket_ ? ticket_->partners : QStringList());
}

void PlayController::conclude() {
    result_.emplace();
    if (ticket_)
        result_ = results_.enter(*ticket_, game_->session(), game_->stage().conclusion());
}

void PlayController::leave() {
    if (!game_)
        return;
    game_->setPaused(true);
    if (game_->session().isOver() && !result_)
        conclude();
    save();
    shell_.page.clear();
    shell_.loop.setShow(nullptr);
    fairPlay_.reset();
    tutor_.reset();
    game_.reset();
    rival_.reset();
    ticket_.reset();
    result_.reset();
    shell_.profile.roster.holdTurn(false);
}

void PlayController::follow(Screen screen) {
    if (!shell_.flow.holdsGame())
        return leave();
    game_->setPaused(screen != Screen::Playing && screen != Screen::GameOver);
    if (screen == Screen::Paused)
        save();
    if (!ScreenFlow::isGame(screen))
        return;

    if (fairPlay_ && !result_)
        fairPlay_->judge();
    const Command pause{"pause", tr("Pause"),     {}, true, [this] { shell_.flow.pause(); },
                        false,   PadButton::Start};
    shell_.page.present(*game_, heading(),
                        isTestPlay() ? leavingCommands() << pause : QList{pause});
    shell_.loop.setShow(game_.get());
    if (screen == Screen::Paused)
        shell_.page.showCard({tr("Paused")}, pausedCommands());
    else if (screen == Screen::GameOver)
        shell_.page.showCard(resultCard(), gameOverCommands());
}

} // namespace serpentine
