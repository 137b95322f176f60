#include "app/game/view/game_page.h"

#include "app/game/loop/tween.h"
#include "app/game/view/backdrop.h"
#include "app/game/view/lesson_card.h"
#include "app/game/view/overlay_card.h"
#include "app/game/view/side_panel.h"
#include "app/game/view/stage_view.h"
#include "app/game/view/tutor.h"
#include "app/input/keyboard.h"
#include "app/ui/command_button.h"
#include "app/ui/retire.h"
#include "resources/speech/announce.h"
#include "resources/theme/typography.h"

namespace serpentine {

GamePage::GamePage(const Settings& settings, GameLoop& loop, Backdrop& backdrop)
    : QWidget(&backdrop), settings_(settings), loop_(loop), backdrop_(backdrop),
      keys_(settings.keys()), view_(new StageView(settings, backdrop, this)),
      panel_(new SidePanel(this)) {
    panel_->setObjectName("panel");
    connect(&loop, &GameLoop::advanced, this, &GamePage::refresh);
    connect(&settings, &Settings::changed, this, [this] { keys_ = settings_.keys(); });
    // Queued, because a refresh may end a lesson, which changes the player's data in turn.
    connect(&settings, &Settings::changed, this, &GamePage::refresh, Qt::QueuedConnection);
}

void GamePage::present(GameRunner& runner, const Heading& heading, QList<Command> ownCommands,
                       GameFooter* footer) {
    if (runner_ != &runner) {
        clear();
        runner_ = &runner;
        connect(&runner, &GameRunner::stageReplaced, this,
                [this] { view_->setStage(&runner_->stage()); });
    }
    retire(std::exchange(card_, nullptr));
    retire(std::exchange(footer_, footer));
    if (footer)
        footer->show();
    ownCommands_ = std::move(ownCommands);
    extraReadouts_ = heading.extra;
    tutor_ = heading.tutor;
    backdrop_.setScenery(heading.scenery);
    panel_->setHeading(heading.title, heading.subtitle);
    makeButtons();
    arrange();
    if (view_->stage() != &runner.stage())
        view_->setStage(&runner.stage());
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
    runner_ = nullptr;
    view_->setStage(nullptr);
    retire(std::exchange(card_, nullptr));
    retire(std::exchange(footer_, nullptr));
    ownCommands_.clear();
    extraReadouts_ = {};
    tutor_ = nullptr;
    followTutor();
    makeButtons();
    loop_.setRunner(nullptr);
}

void GamePage::showCard(const CardText& text, const QList<Command>& commands) {
    retire(card_);
    cardDrop_ = 0;
    card_ = new OverlayCard(text, commands, this);
    arrange();
    card_->show();
    view_->setInteractive(false);
    view_->setFocusPolicy(Qt::NoFocus);
    setFocusProxy(card_);
    setFocus();
    refresh();
    auto* result = card_->findChild<ResultView*>();
    announce(*this, (result->accessibleName() + ". " + result->accessibleDescription()).trimmed());
    if (!text.isFresh)
        return;
    connect(result, &ResultView::starLanded, this, &GamePage::starLanded);
    if (settings_.reducedMotion() && text.stars > 0)
        Q_EMIT starLanded(text.stars - 1);
    if (!settings_.reducedMotion())
        new Tween(loop_, *card_, ResultView::entranceSeconds, [this, result](qreal time) {
            cardDrop_ = 3 * std::pow(std::max(1 - 4 * time, 0.0), 3);
            placeCard();
            result->showAt(time);
        });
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
    for (const Readout& extra : extraReadouts_ ? extraReadouts_() : QList<Readout>())
        status.readouts.insert(extra.minor ? status.readouts.size()
                                           : std::min<qsizetype>(1, status.readouts.size()),
                               extra);
    urgent_ = std::ranges::any_of(status.readouts, &Readout::urgent);
    followTutor();
    panel_->setStatus(status);
    const QList<Command> current = commands();
    for (qsizetype index = 0; index < buttons_.size(); ++index) {
        buttons_[index]->setText(labelOf(current[index], keys_, settings_.padLabels()));
        buttons_[index]->setEnabled(current[index].enabled && !card_);
        // The shortcut stays enabled, as a key may come before the next frame. runCommand checks.
        buttons_[index]->action().setEnabled(!card_);
    }
}

void GamePage::followTutor() {
    const auto lesson = tutor_ ? tutor_->follow() : std::nullopt;
    if (!lesson && !lesson_)
        return;
    const QString text = lesson ? lesson->text : QString();
    const Command dismissal{
        .id = "gotIt", .text = tr("Got It"), .keys = dismissalShortcuts(), .button = PadButton::Y};
    if (text != (lesson_ ? lesson_->lesson().text : QString())) {
        retire(std::exchange(lesson_, nullptr));
        if (dismissal_)
            std::exchange(dismissal_, nullptr)->withdraw();
        if (!text.isEmpty()) {
            lesson_ = new LessonCard(*lesson, this);
            lesson_->show();
            dismissal_ = new CommandButton(
                dismissal,
                [this] {
                    tutor_->dismiss();
                    refresh();
                },
                this);
            announce(*this, lesson->title + ". " + text);
        }
        arrange();
    }
    if (dismissal_)
        dismissal_->setText(labelOf(dismissal, keys_, settings_.padLabels()));
}

void GamePage::press(PadPress press) {
    if (const auto intent = intentOf(press))
        return runner_->stage().handle(*intent);
    const QList<CommandButton*> all = dismissal_ ? buttons_ + QList{dismissal_} : buttons_;
    for (CommandButton* button : all)
        if (button->answersTo(press.button))
            return button->action().trigger();
}

void GamePage::speakPanel() {
    announce(*this, panel_->accessibleName() + ". " + panel_->accessibleDescription());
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
            commands << commandFor(offer, std::bind_front(&Stage::handle, &stage));
    return commands + ownCommands_;
}

void GamePage::makeButtons() {
    for (CommandButton* button : std::exchange(buttons_, {}))
        button->withdraw();
    for (const Command& command : commands()) {
        buttons_ << new CommandButton(
            command, [this, index = buttons_.size()] { runCommand(index); }, this);
        if (footer_)
            buttons_.last()->setFocusPolicy(Qt::TabFocus);
    }
}

void GamePage::runCommand(qsizetype index) {
    if (const Command command = commands().value(index); command.run && command.enabled)
        command.run();
    refresh();
}

void GamePage::arrange() {
    if (!runner_)
        return;
    const qreal scale = scaleFor(size());
    setFont(sized(parentWidget() ? parentWidget()->font() : QFont(), scale));
    const int line = fontMetrics().height();
    const int margin = qRound(12 * scale);
    QRect room = rect().marginsRemoved({margin, margin, margin / 2, margin});
    if (footer_) {
        const int barHeight = footer_->sizeHint().height();
        footer_->setGeometry(margin, room.bottom() - barHeight, width() - 2 * margin, barHeight);
        room.setBottom(room.bottom() - barHeight - margin / 2);
    }

    // The panel stays beside the board, and the two share the middle of a wide window.
    const int panelWidth = std::clamp(width() / 5, 9 * line, 12 * line);
    const int viewWidth =
        std::min(room.width() - panelWidth - margin / 2,
                 qRound(room.height() * std::max(runner_->stage().aspect(), 1.0)));
    const int left = room.left() + (room.width() - panelWidth - margin / 2 - viewWidth) / 2;
    view_->setGeometry(left + panelWidth + margin / 2, room.top(), viewWidth, room.height());

    int bottom = room.bottom() - margin / 2;
    for (qsizetype index = buttons_.size() - 1; index >= 0; --index) {
        buttons_[index]->setGeometry(left, bottom - 2 * line, panelWidth, 2 * line);
        bottom -= 2 * line + margin / 2;
    }
    if (lesson_) {
        const int height =
            std::min(lesson_->heightForWidth(panelWidth), (bottom - room.top()) * 3 / 5);
        lesson_->setGeometry(left, bottom - height, panelWidth, height);
        dismissal_->setGeometry(lesson_->buttonPlace());
        bottom -= height + margin / 2;
    }
    panel_->setGeometry(left, room.top(), panelWidth, bottom - room.top());

    if (card_) {
        card_->resize(card_->sizeHint().boundedTo(room.size()));
        placeCard();
    }
}

void GamePage::placeCard() {
    if (card_)
        card_->move(view_->geometry().center() - card_->rect().center() +
                    QPoint(0, qRound(cardDrop_ * fontMetrics().height())));
}

} // namespace serpentine
