#include "app/screens/replay/replay_bar.h"

#include "app/screens/replay/seek_bar.h"
#include "app/ui/button.h"
#include "core/session/playback.h"
#include "resources/files/time_words.h"
#include "resources/files/words/messages.h"
#include "resources/files/words/prose.h"
#include "resources/speech/announce.h"
#include "resources/theme/lettering.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QMenu>
#include <QShortcut>

namespace serpentine {

namespace {

constexpr int replayFrame = 4;
constexpr std::array replaySpeeds{0.25, 0.5, 1.0, 2.0, 4.0, 16.0, 64.0};

QString speedText(qreal speed) {
    return QLocale().toString(speed) + "×";
}

QString clockText(Microseconds time) {
    return TimeWords::clock(std::chrono::round<std::chrono::milliseconds>(time).count());
}

/// Its width is fixed, so that the slider beside it stays under the finger.
class ReplayClock : public QLabel {
public:
    QSize sizeHint() const override { return {qRound(5.4 * fontMetrics().height()), touchTarget}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        drawLettering(painter, rect(), text(),
                      {heavyFont(0.9 * fontMetrics().height()), Qt::white, Qt::transparent});
    }
};

/// As wide at any speed, for the same reason.
class SpeedButton : public Button {
public:
    SpeedButton() : Button("speed", {}, tones::slate) {}

    QSize sizeHint() const override {
        const int height = Button::sizeHint().height();
        return {qRound(1.35 * height), height};
    }
};

} // namespace

ReplayBar::ReplayBar(ReplayPlayer& player, QWidget* parent)
    : GameFooter(parent), player_(player), caption_(new ReplayCaption),
      seekBar_(new SeekBar(player)), clock_(new ReplayClock),
      play_(wired(Button::round("play", {}, Symbol::Play),
                  [&player] {
                      player.isSeeking() ? player.cancelSeek()
                                         : player.setPlaying(!player.isPlaying());
                  })),
      moment_(wired(Button::round("moment", tr("Best Moments"), Symbol::Star),
                    [&player] { player.showNextMoment(); })),
      review_(wired(Button::round("review", tr("Missed Move"), Symbol::Lamp),
                    [&player] { player.showNextRemark(); })),
      speed_(wired(new SpeedButton, [this] { offerSpeeds(); })) {
    Button* back = wired(Button::round("stepBack", tr("One move back"), Symbol::Back),
                         [&player] { player.stepBack(); });
    Button* forward = wired(Button::round("stepForward", tr("One move on"), Symbol::Next),
                            [&player] { player.stepForward(); });
    play_->setTone(tones::green);
    moment_->setTone(tones::orange);
    moment_->setAccessibleDescription(tr("Show the next of the best moments"));
    review_->setTone(tones::blue);
    review_->setAccessibleDescription(tr("Show the next missed move"));
    clock_->setObjectName("clock");
    setFocusProxy(play_);

    back->setShortcut(Qt::Key_Comma);
    forward->setShortcut(Qt::Key_Period);
    addKeys({Qt::Key_PageDown}, [&player] { player.showNextMoment(); });
    addKeys({Qt::Key_PageUp}, [&player] { player.showPreviousMoment(); });
    addKeys({Qt::Key_Plus, Qt::Key_Equal}, [this] { changeSpeed(1); });
    addKeys({Qt::Key_Minus}, [this] { changeSpeed(-1); });
    // The slider takes the focus at a click, for its arrow keys, and has no use for Space.
    auto* space =
        new QShortcut(Qt::Key_Space, seekBar_, play_, &QPushButton::click, Qt::WidgetShortcut);
    space->setAutoRepeat(false);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(3 * replayFrame, 2 * replayFrame, 3 * replayFrame,
                               2 * replayFrame + 2);
    column->setSpacing(0);
    column->addWidget(caption_);
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    row->setSpacing(4);
    for (QWidget* part :
         QWidgetList{play_, back, forward, seekBar_, clock_, moment_, review_, speed_})
        row->addWidget(part, part == seekBar_ ? 1 : 0);
    showSpeed();
    refresh();
}

Button* ReplayBar::wired(Button* button, const std::function<void()>& run) {
    // If a click gave the button the focus, Space would then press it again.
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, run);
    return button;
}

void ReplayBar::addKeys(const QList<QKeySequence>& keys, const std::function<void()>& run) {
    auto* shortcut = new QShortcut(this);
    shortcut->setKeys(keys);
    connect(shortcut, &QShortcut::activated, this, run);
}

void ReplayBar::setFacts(const ReplayCaption::Facts& facts) {
    caption_->setFacts(facts);
    // A screen reader says this as the focus comes to the bar.
    setAccessibleName(caption_->text());
}

void ReplayBar::press(PadButton button) {
    if (button == PadButton::RightShoulder)
        player_.showNextMoment();
    else if (button == PadButton::LeftShoulder)
        player_.showPreviousMoment();
}

void ReplayBar::offerSpeeds() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    auto* group = new QActionGroup(menu);
    for (const qreal speed : replaySpeeds) {
        QAction* action = group->addAction(
            menu->addAction(speedText(speed), this, [this, speed] { setSpeed(speed); }));
        action->setCheckable(true);
        action->setChecked(speed == player_.speed());
    }
    const QSize size = menu->sizeHint();
    menu->popup(speed_->mapToGlobal(QPoint(speed_->width() - size.width(), -size.height())));
    menu->setActiveAction(group->checkedAction());
}

void ReplayBar::changeSpeed(int steps) {
    const auto now = std::ranges::lower_bound(replaySpeeds, player_.speed()) - replaySpeeds.begin();
    const auto next = std::clamp<std::ptrdiff_t>(now + steps, 0, std::ssize(replaySpeeds) - 1);
    setSpeed(replaySpeeds.at(static_cast<std::size_t>(next)));
}

void ReplayBar::setSpeed(qreal speed) {
    player_.setSpeed(speed);
    showSpeed();
    announce(*speed_, speed_->accessibleName());
}

void ReplayBar::showSpeed() {
    speed_->setText(speedText(player_.speed()));
    speed_->setAccessibleName(Prose::labelled(tr("Speed"), speed_->text()));
}

void ReplayBar::showClock() {
    // The recording of a bot that had no clock to watch takes no time.
    clock_->setHidden(player_.playback().recording().ticks == 0);
    const QString soFar = clockText(player_.playback().session().duration());
    const auto whole = player_.duration();
    const QString text = whole ? soFar + " / " + clockText(*whole) : soFar;
    if (text == clock_->text())
        return;
    clock_->setText(text);
    seekBar_->setAccessibleDescription(whole ? tr("%1 of %2").arg(soFar, clockText(*whole))
                                             : soFar);
}

void ReplayBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintPanel(painter, rect(), replayFrame, backings::night, Theme::of(palette()));
}

void ReplayBar::refresh() {
    //: "Play" here starts a replay running.
    const QString toggle = player_.isPlaying() ? tr("Pause") : tr("Play");
    play_->setText(player_.isSeeking() ? tr("Cancel") : toggle);
    play_->setSymbol(player_.isPlaying() || player_.isSeeking() ? Symbol::Pause : Symbol::Play);
    moment_->setEnabled(!player_.moments().isEmpty());
    review_->setHidden(player_.remarks().isEmpty());
    showClock();
    if (!seekBar_->isSliderDown()) {
        const QSignalBlocker blocker(seekBar_);
        seekBar_->setValue(static_cast<int>(player_.destination()));
    }
    if (const QString words = note();
        std::exchange(spokenNote_, words) != words && !words.isEmpty() && isVisible())
        announce(*this, words);
}

QString ReplayBar::note() const {
    if (!player_.preface().isEmpty())
        return player_.preface();
    if (const Remark* remark = player_.currentRemark())
        return remark->text;
    const Playback& playback = player_.playback();
    if (playback.fault())
        return describe(*playback.fault());
    if (playback.atEnd() && !verdictOf(playback).valid())
        return tr("This replay has been changed. Its moves do not lead to its result.");
    const Moment* moment = player_.currentMoment();
    return moment ? moment->text : QString();
}

} // namespace serpentine
