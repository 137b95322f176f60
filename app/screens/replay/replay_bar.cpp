#include "app/screens/replay/replay_bar.h"

#include "app/ui/button.h"
#include "core/session/playback.h"
#include "resources/files/words/messages.h"
#include "resources/speech/announce.h"
#include "resources/theme/lettering.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QShortcut>
#include <QSlider>
#include <QStyle>

namespace serpentine {

namespace {

constexpr int replayFrame = 4;
constexpr std::array replaySpeeds{0.25, 0.5, 1.0, 2.0, 4.0, 16.0, 64.0};

/// Its width is fixed, so that the buttons beside it stay under the finger.
class SpeedFigure : public QLabel {
public:
    QSize sizeHint() const override { return {qRound(3.4 * fontMetrics().height()), touchTarget}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        drawLettering(painter, rect(), text(), {heavyFont(1.1 * fontMetrics().height())});
    }
};

} // namespace

/// A slider over a replay, with a mark at each remark.
class SeekBar : public QSlider {
public:
    explicit SeekBar(const ReplayPlayer& player) : QSlider(Qt::Horizontal), player_(player) {
        setRange(0, static_cast<int>(player.playback().length()));
        setSingleStep(std::max(1, maximum() / 100));
        setPageStep(std::max(1, maximum() / 10));
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QSlider::paintEvent(event);
        const int handle = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Theme::of(palette()).onDark().gold);
        for (const Remark& remark : player_.remarks()) {
            const qreal x = handle / 2.0 +
                            QStyle::sliderPositionFromValue(
                                0, maximum(), static_cast<int>(remark.position), width() - handle);
            painter.drawPolygon(QPolygonF({{x - 5, 1}, {x + 5, 1}, {x, 10}}));
        }
    }

private:
    const ReplayPlayer& player_;
};

ReplayBar::ReplayBar(ReplayPlayer& player, QWidget* parent)
    : GameFooter(parent), player_(player), seekBar_(new SeekBar(player)), speed_(new SpeedFigure) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(3 * replayFrame, replayFrame + 2, 3 * replayFrame, 2 * replayFrame + 2);
    row->setSpacing(4);
    play_ = addButton(Button::round("play", {}, Symbol::Play), [this] {
        player_.isSeeking() ? player_.cancelSeek() : player_.setPlaying(!player_.isPlaying());
    });
    play_->setTone(tones::green);
    setFocusProxy(play_);
    addButton(Button::round("stepBack", tr("One move back"), Symbol::Back), [this] {
        player_.stepBack();
    })->setShortcut(Qt::Key_Comma);
    addButton(Button::round("stepForward", tr("One move on"), Symbol::Next), [this] {
        player_.stepForward();
    })->setShortcut(Qt::Key_Period);

    seekBar_->setAccessibleName(tr("Position"));
    connect(seekBar_, &QSlider::valueChanged, this, [this](int value) { player_.seek(value); });
    // The bar takes the focus at a click, for its arrow keys, and has no use for Space.
    auto* space =
        new QShortcut(Qt::Key_Space, seekBar_, play_, &QPushButton::click, Qt::WidgetShortcut);
    space->setAutoRepeat(false);
    row->addWidget(seekBar_, 1);

    addButton(Button::round("slower", tr("Slower"), Symbol::Slower), [this] { changeSpeed(-1); });
    speed_->setObjectName("speed");
    row->addWidget(speed_);
    addButton(Button::round("faster", tr("Faster"), Symbol::Faster), [this] { changeSpeed(1); });
    showSpeed();

    review_ = addButton(new Button("review", tr("Missed Move"), tones::blue, Symbol::Lamp),
                        [this] { player_.showNextRemark(); });
    review_->setAccessibleDescription(tr("Show the next missed move"));
    refresh();
}

Button* ReplayBar::addButton(Button* button, const std::function<void()>& run) {
    // If a click gave the button the focus, Space would then press it again.
    button->setFocusPolicy(Qt::TabFocus);

    connect(button, &QPushButton::clicked, this, run);
    layout()->addWidget(button);
    return button;
}

void ReplayBar::changeSpeed(int steps) {
    const auto now = std::ranges::lower_bound(replaySpeeds, player_.speed()) - replaySpeeds.begin();
    const auto next = std::clamp<std::ptrdiff_t>(now + steps, 0, std::ssize(replaySpeeds) - 1);
    player_.setSpeed(replaySpeeds.at(static_cast<std::size_t>(next)));
    showSpeed();
    announce(*speed_, speed_->accessibleName());
}

void ReplayBar::showSpeed() {
    speed_->setText(QLocale().toString(player_.speed()) + "×");
    speed_->setAccessibleName(tr("Speed") + ": " + speed_->text());
}

void ReplayBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintPanel(painter, rect(), replayFrame, backings::night, Theme::of(palette()));
}

void ReplayBar::refresh() {
    const QString toggle = player_.isPlaying() ? tr("Pause") : tr("Play");
    play_->setText(player_.isSeeking() ? tr("Cancel") : toggle);
    play_->setSymbol(player_.isPlaying() || player_.isSeeking() ? Symbol::Pause : Symbol::Play);
    if (review_->isHidden() != player_.remarks().isEmpty()) {
        review_->setHidden(player_.remarks().isEmpty());
        seekBar_->update();
    }
    if (!seekBar_->isSliderDown()) {
        const QSignalBlocker blocker(seekBar_);
        seekBar_->setValue(static_cast<int>(player_.destination()));
    }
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
    return {};
}

} // namespace serpentine
