#include "app/play/play_page.h"

#include "app/play/keyboard.h"
#include "app/play/overlay_card.h"
#include "app/play/replay_bar.h"
#include "app/play/replay_player.h"
#include "app/play/retire.h"
#include "app/play/side_panel.h"
#include "app/play/stage_view.h"
#include "resources/theme/typography.h"

#include <QAction>
#include <QPushButton>

namespace serpentine {
namespace {

QString labelOf(const Command& command, const KeyBindings& keys) {
    const QString key = shortcutName(command.keys, keys);
    return key.isEmpty() ? command.text : command.text + "  (" + key + ')';
}

} // namespace

PlayPage::PlayPage(const Settings& settings, QWidget* parent)
    : QWidget(parent), keys_(settings.keys()), view_(new StageView(settings, this)),
      panel_(new SidePanel(this)) {
    panel_->setObjectName("panel");
    connect(&settings, &Settings::changed, this, [this, &settings] {
        keys_ = settings.keys();
        refresh();
    });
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
    makeButtons();
}

void PlayPage::showCard(const CardText& text, const QList<Command>& commands) {
    retire(card_);
    card_ = new OverlayCard(text, commands, this);
    arrange();
    card_->show();
    view_->setInteractive(false);
    view_->setFocusPolicy(Qt::NoFocus);
    setFocusProxy(card_);
    setFocus();
    refresh();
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
    panel_->setStatus(status);
    const QList<Command> current = commands();
    for (qsizetype index = 0; index < buttons_.size(); ++index) {
        buttons_[index]->setText(labelOf(current[index], keys_));
        buttons_[index]->setEnabled(current[index].enabled && !card_);
        // A key may come before the next frame, so runCommand asks whether it applies.
        actions().at(index)->setEnabled(!card_);
    }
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
    for (QPushButton* button : std::exchange(buttons_, {})) {
        removeAction(actions().constFirst());
        retire(button);
    }
    for (const Command& command : commands()) {
        auto* button = new QPushButton(command.text, this);
        button->setObjectName(command.id);
        // The keyboard stays with the board; each command has a key.
        button->setFocusPolicy(replayBar_ ? Qt::TabFocus : Qt::NoFocus);
        button->setAutoDefault(true);
        auto* action = new QAction(command.text, button);
        action->setShortcuts(command.keys);
        action->setAutoRepeat(command.repeats);
        connect(action, &QAction::triggered, this,
                [this, index = buttons_.size()] { runCommand(index); });
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        addAction(action);
        button->show();
        buttons_ << button;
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
    panel_->setGeometry(left, room.top(), panelWidth, bottom - room.top());

    if (card_) {
        card_->resize(card_->sizeHint().boundedTo(room.size()));
        card_->move(view_->geometry().center() - card_->rect().center());
    }
}

} // namespace serpentine
