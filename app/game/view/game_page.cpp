#include "app/game/view/game_page.h"

#include "app/game/loop/tween.h"
#include "app/game/view/arrow_pad.h"
#include "app/game/view/backdrop.h"
#include "app/game/view/flight_layer.h"
#include "app/game/view/goal_card.h"
#include "app/game/view/mascot_view.h"
#include "app/game/view/page_layout.h"
#include "app/game/view/result_view.h"
#include "app/game/view/side_panel.h"
#include "app/game/view/speech_bubble.h"
#include "app/game/view/stage_view.h"
#include "app/game/view/tutor.h"
#include "app/input/keyboard.h"
#include "app/ui/command_button.h"
#include "app/ui/retire.h"
#include "resources/art/ambience/level_scenery.h"
#include "resources/files/words/prose.h"
#include "resources/speech/announce.h"
#include "resources/theme/typography.h"

#include <QPaintEvent>
#include <QPainter>

namespace serpentine {

GamePage::GamePage(const Settings& settings, GameLoop& loop, Backdrop& backdrop)
    : QWidget(&backdrop), settings_(settings), loop_(loop), backdrop_(backdrop),
      keys_(settings.keys()), view_(new StageView(settings, backdrop, this)),
      panel_(new SidePanel(this)), mascot_(new MascotView(loop, this)), arrows_(new ArrowPad(this)),
      flights_(new FlightLayer(loop, this)) {
    panel_->setObjectName("panel");
    arrows_->hide();
    connect(arrows_, &ArrowPad::pressed, this, [this](Direction way) {
        if (runner_ && !card_)
            runner_->stage().handle({.type = Intent::Type::Move, .direction = way});
    });
    connect(&loop, &GameLoop::advanced, this, &GamePage::refresh);
    connect(&backdrop, &Backdrop::faded, this, [this](bool goesOn) {
        if (view_->stage())
            view_->stage()->followBackdrop(goesOn);
    });
    connect(&settings, &Settings::changed, this, [this] { keys_ = settings_.keys(); });
    // Queued, because a refresh may end a lesson, which changes the player's data in turn.
    connect(&settings, &Settings::changed, this, &GamePage::refresh, Qt::QueuedConnection);
}

void GamePage::present(GameRunner& runner, const Heading& heading, QList<Command> ownCommands,
                       GameFooter* footer) {
    if (runner_ != &runner) {
        clear();
        runner_ = &runner;
        connect(&runner, &GameRunner::stageReplaced, this, &GamePage::takeStage);
    }
    retire(std::exchange(card_, nullptr));
    retire(std::exchange(footer_, footer));
    if (footer)
        footer->show();
    ownCommands_ = std::move(ownCommands);
    heading_ = heading;
    backdrop_.setScenery(scenery());
    panel_->setHeading(heading.title, heading.subtitle);
    makeButtons();
    arrange();
    if (view_->stage() != &runner.stage())
        takeStage();
    refresh();
    view_->setInteractive(!footer_);
    view_->setFocusPolicy(footer_ ? Qt::NoFocus : Qt::StrongFocus);
    setFocusProxy(footer_ ? static_cast<QWidget*>(footer_) : view_);
    setFocus();
    loop_.setRunner(&runner);
}

void GamePage::clear() {
    if (runner_)
        runner_->disconnect(this);
    if (view_->stage())
        view_->stage()->disconnect(this);
    runner_ = nullptr;
    view_->setStage(nullptr);
    retire(std::exchange(card_, nullptr));
    retire(std::exchange(footer_, nullptr));
    ownCommands_.clear();
    heading_ = {};
    spokenLesson_.clear();
    retire(std::exchange(goals_, nullptr));
    flights_->clear();
    followWords({});
    makeButtons();
    loop_.setRunner(nullptr);
}

void GamePage::takeStage() {
    Stage* stage = &runner_->stage();
    view_->setStage(stage);
    connect(stage, &Stage::collected, this, &GamePage::sendToGoal);
    connect(stage, &Stage::praised, this, &GamePage::praise);
    connect(stage, &Stage::ambienceChanged, this,
            [this](const QRegion& around) { update(around.translated(view_->pos())); });
    update();
}

Scenery GamePage::scenery() const {
    return sceneryAfter(heading_.scenery, runner_->stage().levelsClimbed());
}

void GamePage::sendToGoal(const QString& goal, const QRectF& from) {
    if (const auto icon = panel_->goalIcon(goal); icon && !settings_.reducedMotion())
        flights_->send(icon->second, from.translated(view_->pos()), icon->first);
}

void GamePage::praise(const QString& words, int rank) {
    flights_->praise(words, rank, praisePlace_, settings_.reducedMotion());
    mascot_->cheer(settings_.reducedMotion());
}

void GamePage::showGoals() {
    if (panel_->status().aim.isEmpty() && panel_->status().greeting.isEmpty())
        return;
    goals_ = new GoalCard(panel_->status(), loop_, settings_.reducedMotion(), this);
    connect(goals_, &GoalCard::left, this, &GamePage::refresh);
    refresh();
    arrange();
    announce(*this, goals_->accessibleName());
    connect(&runner_->stage(), &Stage::touched, goals_, &GoalCard::leave);
}

QImage GamePage::thumbnail() {
    constexpr int shrink = 10;
    QImage picture(size(), QImage::Format_RGB32);
    {
        QPainter painter(&picture);
        backdrop_.surroundingsOf(*this).paintBehind(painter, rect());
        render(&painter, {}, {}, DrawChildren);
    }
    return picture.scaled(size() / shrink, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

void GamePage::showCard(const CardText& text, const CardControls& controls) {
    retire(std::exchange(goals_, nullptr));
    retire(std::exchange(card_, nullptr));
    flights_->clear();
    card_ = new OverlayCard(text, controls, thumbnail(), this);
    arrange();
    view_->setInteractive(false);
    view_->setFocusPolicy(Qt::NoFocus);
    refresh();
    card_->show();
    card_->raise();
    setFocusProxy(card_);
    setFocus();
    ResultView* result = &card_->result();
    announce(*this, Prose::paragraph({result->accessibleName(), result->accessibleDescription()}));
    if (!text.isFresh)
        return;
    connect(result, &ResultView::counted, this, &GamePage::counted);
    connect(result, &ResultView::starLanded, this, &GamePage::starLanded);
    if (!settings_.reducedMotion())
        new Tween(loop_, *card_, card_->entranceSeconds(),
                  std::bind_front(&OverlayCard::showAt, card_.get()));
    else if (text.stars > 0)
        Q_EMIT starLanded(text.stars - 1);
}

void GamePage::setCardWaiting(bool waiting) {
    if (card_)
        card_->setWaiting(waiting);
}

void GamePage::refresh() {
    if (!runner_)
        return;
    Status status = runner_->stage().reporter().status();
    if (footer_) {
        footer_->refresh();
        status.note = footer_->note();
    }
    if (heading_.amend)
        heading_.amend(status);
    if (backdrop_.currentWidget() == this && !runner_->stage().isHidden())
        backdrop_.fadeTo(scenery(), loop_);
    const bool isWorrying = std::ranges::any_of(status.readouts, &Readout::urgent);
    urgent_ = isWorrying || std::ranges::any_of(status.readouts, &Readout::burns);
    mascot_->setWorried(isWorrying);
    followWords(status);
    if (arrows_->isHidden() == showsArrows())
        arrange();
    panel_->setStatus(status);
    if (goals_)
        goals_->setStatus(status);
    const QList<Command> current = commands();
    for (qsizetype index = 0; index < buttons_.size(); ++index) {
        buttons_[index]->setLabel(current[index].text,
                                  controlOf(current[index], keys_, settings_.padLabels()));
        buttons_[index]->setToken(current[index].token);
        buttons_[index]->setEnabled(current[index].enabled && !card_);
        // The shortcut stays enabled, as a key may come before the next frame. runCommand checks.
        buttons_[index]->action().setEnabled(!card_);
    }
}

/// The mascot says the lesson that is due, or else the note.
void GamePage::followWords(const Status& status) {
    const auto lesson =
        heading_.tutor && !status.isAdvice ? heading_.tutor->follow() : std::nullopt;
    const bool isOnTheCard = goals_ && !goals_->isHidden() && status.note == status.greeting;
    const HelpTopic words =
        lesson.value_or(HelpTopic{.text = isOnTheCard ? QString() : status.note});
    const auto dismissal = [] {
        return Command{.id = "gotIt",
                       .text = tr("Got It"),
                       .keys = dismissalShortcuts(),
                       .button = PadButton::Y};
    };
    // A note may have the very words of a lesson, but not its button.
    if (const HelpTopic said = bubble_ ? bubble_->words() : HelpTopic();
        words.text != said.text || words.id != said.id) {
        retire(std::exchange(bubble_, nullptr));
        if (dismissal_)
            std::exchange(dismissal_, nullptr)->withdraw();
        if (!words.text.isEmpty()) {
            bubble_ = new SpeechBubble(words, this);
            bubble_->stackUnder(mascot_);
            bubble_->show();
        }
        if (lesson) {
            const auto dismiss = [this] {
                heading_.tutor->dismiss();
                refresh();
            };
            dismissal_ = new CommandButton(dismissal(), dismiss, this);
            // A lesson that comes back after some advice must not drown that.
            if (std::exchange(spokenLesson_, words.text) != words.text)
                announce(*this, Prose::paragraph({words.title, words.text}));
        }
        arrange();
    }
    if (dismissal_)
        dismissal_->setLabel(dismissal().text,
                             controlOf(dismissal(), keys_, settings_.padLabels()));
}

void GamePage::press(PadPress press) {
    if (footer_)
        return footer_->press(press.button);
    if (!press.repeated && runner_->stage().skipFinale())
        return;
    if (const auto intent = intentOf(press))
        return runner_->stage().handle(*intent);
    const QList<Command> current = commands();
    if (const auto found =
            std::ranges::find(current, std::optional(press.button), &Command::button);
        found != current.end())
        buttons_[found - current.begin()]->action().trigger();
    else if (dismissal_ && dismissal_->answersTo(press.button))
        dismissal_->action().trigger();
}

void GamePage::speakPanel() {
    announce(*this, Prose::paragraph({panel_->accessibleName(), panel_->accessibleDescription()}));
}

void GamePage::mousePressEvent(QMouseEvent* /*event*/) {
    if (runner_)
        runner_->stage().skipFinale();
}

void GamePage::paintEvent(QPaintEvent* event) {
    if (!view_->stage())
        return;
    QPainter painter(this);
    painter.translate(view_->pos());
    for (const QRect& part : event->region().translated(-view_->pos())) {
        // Pictures are copied several times as fast within one rectangle as within a region.
        painter.setClipRect(part);
        view_->stage()->paintAmbience(painter, part);
    }
}

void GamePage::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

QList<Command> GamePage::commands() const {
    if (!runner_)
        return {};
    QList<Command> commands;
    if (Stage& stage = runner_->stage(); stage.isInteractive())
        for (const Offer& offer : stage.controls().offers())
            commands << (offer.helps && heading_.askForHelp
                             ? commandFor(offer, heading_.askForHelp)
                             : commandFor(offer, std::bind_front(&Stage::handle, &stage)));
    return commands + ownCommands_;
}

void GamePage::makeButtons() {
    for (CommandButton* button : std::exchange(buttons_, {}))
        button->withdraw();
    for (const Command& command : commands()) {
        buttons_ << new CommandButton(
            command, [this, index = buttons_.size()] { runCommand(index); }, this);
        buttons_.last()->setHidden(command.tuckedAway);
        if (footer_)
            buttons_.last()->setFocusPolicy(Qt::TabFocus);
    }
}

void GamePage::runCommand(qsizetype index) {
    if (const Command command = commands().value(index); command.run && command.enabled)
        command.run();
    refresh();
}

bool GamePage::showsArrows() const {
    Stage& stage = runner_->stage();
    return settings_.hasSeenTouch() && stage.isInteractive() && stage.controls().wantsArrows();
}

void GamePage::arrange() {
    if (!runner_)
        return;
    setFont(sized(parentWidget()->font(), scaleFor(size())));
    QList<CommandButton*> shown = buttons_;
    shown.removeIf(std::mem_fn(&QWidget::isHidden));
    PageLayout layout(size(), runner_->stage().aspect(), shown.size(),
                      footer_ ? footer_->sizeHint().height() : 0);
    if (showsArrows())
        layout.makeRoomForArrows();
    view_->setGeometry(layout.board);
    panel_->setGeometry(layout.panel);
    const bool saysMuch = dismissal_ || (bubble_ && !bubble_->wordsFitIn(layout.note.size()));
    // The arrows take the mascot's place. A game that has them ends its lessons by itself.
    arrows_->setGeometry(layout.arrows);
    arrows_->setVisible(showsArrows());
    mascot_->setHidden(showsArrows());
    mascot_->setGeometry(saysMuch ? layout.teacher : layout.mascot);
    flights_->setGeometry(rect());
    praisePlace_ = layout.praise;
    for (qsizetype index = 0; index < shown.size(); ++index)
        shown[index]->setGeometry(layout.buttons[index]);
    if (footer_)
        footer_->setGeometry(layout.footer);
    if (bubble_)
        bubble_->setGeometry(saysMuch ? layout.lesson : layout.note);
    if (dismissal_) {
        dismissal_->setGeometry(layout.dismissal);
        dismissal_->setHidden(showsArrows());
    }
    if (goals_)
        goals_->placeOver(layout.board, layout.panel);
    if (card_)
        card_->setGeometry(rect());
}

} // namespace serpentine
