#include "app/play/play_page.h"

#include "app/play/backdrop.h"
#include "app/play/command_button.h"
#include "app/play/flourish.h"
#include "app/play/keyboard.h"
#include "app/play/lesson_card.h"
#include "app/play/overlay_card.h"
#include "app/play/replay_bar.h"
#include "app/play/replay_player.h"
#include "app/play/retire.h"
#include "app/play/side_panel.h"
#include "app/play/stage_view.h"
#include "app/play/tutor.h"
#include "resources/speech/announce.h"
#include "resources/theme/typography.h"

namespace serpentine {

PlayPage::PlayPage(const Settings& settings, GameLoop& loop, Backdrop& backdrop)
    : QWidget(&backdrop), settings_(settings), loop_(loop), backdrop_(backdrop),
      keys_(settings.keys()), view_(new StageView(settings, backdrop, this)),
      panel_(new SidePanel(this)) {
    panel_->setObjectName("panel");
    connect(&settings, &Settings::changed, this, [this] { keys_ = settings_.keys(); });
    // Queued, because a lesson that ends in a refresh changes the player.
    connect(&settings, &Settings::changed, this, &PlayPage::refresh, Qt::QueuedConnection);
}

void PlayPage::present(Show& show, const Heading& heading, QList<Command> ownCommands) {
    if (show_ != &show) {
        clear();
        show_ = &show;
        connect(&show, &Show::stageReplaced, this, [this] { view_->setStage(&show_->stage()); });
    }
    retire(std::exchange(card_, nullptr));
    retire(std::exchange(replayBar_, nullptr));
    if (auto* player = qobject_cast<ReplayPlayer*>(&show)) {
        replayBar_ = new ReplayBar(*player, this);
        replayBar_->show();
    }
    ownCommands_ = std::move(ownCommands);
    extraReadouts_ = heading.extra;
    tutor_ = heading.tutor;
    backdrop_.setScenery(heading.scenery);
    panel_->setHeading(heading.title, heading.subtitle);
    makeButtons();
    arrange();
    if (view_->stage() != &show.stage())
        view_->setStage(&show.stage());
    refresh();
    view_->setInteractive(!replayBar_);
    view_->setFocusPolicy(replayBar_ ? Qt::NoFocus : Qt::StrongFocus);
    setFocusProxy(replayBar_ ? static_cast<QWidget*>(replayBar_) : view_);
    setFocus();
}

void PlayPage::clear() {
    if (show_)
        show_->disconnect(this);
    show_ = nullptr;
    view_->setStage(nullptr);
    retire(std::exchange(card_, nullptr));
    retire(std::exchange(replayBar_, nullptr));
    ownCommands_.clear();
    extraReadouts_ = {};
    tutor_ = nullptr;
    followTutor();
    makeButtons();
}

void PlayPage::showCard(const CardText& text, const QList<Command>& commands) {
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
    connect(result, &ResultView::starLanded, this, &PlayPage::starLanded);
    if (settings_.reducedMotion() && text.stars > 0)
        Q_EMIT starLanded(text.stars - 1);
    if (!settings_.reducedMotion())
        new Flourish(loop_, *card_, ResultView::entranceSeconds, [this, result](qreal time) {
            cardDrop_ = 3 * std::pow(std::max(1 - 4 * time, 0.0), 3);
            placeCard();
            result->showAt(time);
        });
}

void PlayPage::setCardWaiting(bool waiting) {
    if (card_)
        card_->setWaiting(waiting);
}

void PlayPage::refresh() {
    if (!show_)
        return;
    Status status = show_->stage().status();
    if (replayBar_) {
        replayBar_->refresh();
        status.note = replayBar_->note();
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
        // A key may come before the next frame, so runCommand asks whether it applies.
        buttons_[index]->action().setEnabled(!card_);
    }
}

void PlayPage::followTutor() {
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

void PlayPage::press(PadPress press) {
    if (const auto intent = intentOf(press))
        return show_->stage().handle(*intent);
    const QList<CommandButton*> all = dismissal_ ? buttons_ + QList{dismissal_} : buttons_;
    for (CommandButton* button : all)
        if (button->answersTo(press.button))
            return button->action().trigger();
}

void PlayPage::speakPanel() {
    announce(*this, panel_->accessibleName() + ". " + panel_->accessibleDescription());
}

void PlayPage::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

QList<Command> PlayPage::commands() const {
    if (!show_)
        return {};
    QList<Command> commands;
    for (const Offer& offer : show_->stage().offers())
        commands << commandFor(offer, std::bind_front(&Stage::handle, &show_->stage()));
    return commands + ownCommands_;
}

void PlayPage::makeButtons() {
    for (CommandButton* button : std::exchange(buttons_, {}))
        button->withdraw();
    for (const Command& command : commands()) {
        buttons_ << new CommandButton(
            command, [this, index = buttons_.size()] { runCommand(index); }, this);
        if (replayBar_)
            buttons_.last()->setFocusPolicy(Qt::TabFocus);
    }
}

void PlayPage::runCommand(qsizetype index) {
    if (const Command command = commands().value(index); command.run && command.enabled)
        command.run();
    refresh();
}

void PlayPage::arrange() {
    if (!show_)
        return;
    const qreal scale = scaleFor(size());
    setFont(sized(parentWidget() ? parentWidget()->font() : QFont(), scale));
    const int line = fontMetrics().height();
    const int margin = qRound(12 * scale);
    QRect room = rect().marginsRemoved({margin, margin, margin / 2, margin});
    if (replayBar_) {
        const int barHeight = replayBar_->sizeHint().height();
        replayBar_->setGeometry(margin, room.bottom() - barHeight, width() - 2 * margin, barHeight);
        room.setBottom(room.bottom() - barHeight - margin / 2);
    }

    // The panel stays beside the board, and the two share the middle of a wide window.
    const int panelWidth = std::clamp(width() / 5, 9 * line, 12 * line);
    const int viewWidth = std::min(room.width() - panelWidth - margin / 2,
                                   qRound(room.height() * std::max(show_->stage().aspect(), 1.0)));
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

void PlayPage::placeCard() {
    if (card_)
        card_->move(view_->geometry().center() - card_->rect().center() +
                    QPoint(0, qRound(cardDrop_ * fontMetrics().height())));
}

} // namespace serpentine
