#include "app/game/view/overlay_card.h"

#include "app/game/view/result_view.h"
#include "app/ui/button.h"
#include "resources/art/confetti.h"
#include "resources/art/mascot.h"
#include "resources/art/shine.h"
#include "resources/theme/drawing.h"

#include <QEasingCurve>
#include <QGraphicsOpacityEffect>

namespace serpentine {

namespace {

// These sizes are in pixels of the design.
constexpr qreal cardWidth = 470;
constexpr qreal cardRibbon = 92;
constexpr qreal cardForm = 150;
constexpr qreal mainButton = 96;
constexpr qreal otherButtons = 72;
constexpr qreal cardFoot = 34;

} // namespace

OverlayCard::OverlayCard(const CardText& text, const CardControls& controls, QImage behind,
                         QWidget* parent)
    : QWidget(parent), headline_(text.headline), mood_(text.mood), behind_(std::move(behind)),
      result_(new ResultView(
          text, mood_ == CardText::Mood::Won ? Theme::Kind::Light : Theme::Kind::Dark, this)),
      form_(controls.form), time_(entranceSeconds()) {
    setObjectName("card");
    setAttribute(Qt::WA_OpaquePaintEvent);
    for (const Command& command : controls.commands)
        buttons_ << addButton(command, buttons_.isEmpty() ? tones::green : tones::slate);
    if (form_)
        form_->setParent(this);
    for (const Command& command : controls.corner)
        corner_ << addButton(command, tones::slate);
    setFocusProxy(buttons_.first());
}

Button* OverlayCard::addButton(const Command& command, const Tone& tone) {
    auto* button = new Button(command.id, command.text, tone, command.symbol, this);
    button->setHasNews(command.hasNews);
    connect(button, &Button::clicked, this, command.run);
    return button;
}

qreal OverlayCard::entranceSeconds() const {
    return mood_ == CardText::Mood::Won ? confettiSeconds : ResultView::entranceSeconds;
}

void OverlayCard::showAt(qreal seconds) {
    time_ = seconds;
    result_->showAt(seconds);
    layOut();
    update();
}

void OverlayCard::setWaiting(bool waiting) {
    // Even a click that is dropped would move the focus.
    setAttribute(Qt::WA_TransparentForMouseEvents, waiting);
    for (Button* button : buttons_ + corner_) {
        auto* fade = waiting ? new QGraphicsOpacityEffect : nullptr;
        if (fade)
            fade->setOpacity(0.3);
        button->setGraphicsEffect(fade);
    }
}

void OverlayCard::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        veil_ = {};
}

void OverlayCard::resizeEvent(QResizeEvent* /*event*/) {
    veil_ = {};
    layOut();
}

void OverlayCard::layOut() {
    const qreal contents = result_->designHeight() + (form_ ? cardForm : 0);
    const qreal cardHeight = cardRibbon + contents + 14 + mainButton + cardFoot;
    const qreal whole = cardHeight + otherButtons + 6;
    unit_ = std::min({width() / 1000.0, height() / 760.0, height() / (whole + 24)});
    const qreal risen = QEasingCurve(QEasingCurve::OutBack).valueForProgress(time_ / 0.35);
    card_ = {(width() - cardWidth * unit_) / 2,
             (height() - whole * unit_) / 2 + 70 * unit_ * (1 - risen), cardWidth * unit_,
             cardHeight * unit_};

    const auto place = [this](QWidget* widget, qreal middle, qreal top, QSizeF size) {
        const QSize pixels = (size * unit_).toSize().expandedTo(widget->minimumSizeHint());
        widget->setGeometry({QPointF(card_.center().x() + middle * unit_ - pixels.width() / 2.0,
                                     card_.top() + top * unit_)
                                 .toPoint(),
                             pixels});
    };
    place(result_, 0, cardRibbon, {ResultView::designWidth, result_->designHeight()});
    if (form_)
        place(form_, 0, cardRibbon + contents - cardForm, {ResultView::designWidth, cardForm});
    place(buttons_.first(), 0, cardHeight - cardFoot - mainButton, {340, mainButton});
    for (int index = 1; index < buttons_.size(); ++index)
        place(buttons_[index], 250 * (index - static_cast<qreal>(buttons_.size()) / 2),
              cardHeight + 6, {244, otherButtons});
    const int side = std::max(qRound(70 * unit_), touchTarget);
    for (int right = width() - side / 4; Button* button : std::as_const(corner_))
        button->setGeometry(right -= side + side / 12, side / 4, side, side + side / 16);
}

void OverlayCard::paintVeil(QPainter& painter, const QRectF& area) const {
    const Theme theme = Theme::of(palette());
    if (theme.isHighContrast())
        return painter.fillRect(area, theme.window);
    // All is done at the small picture's size, and stretching it is the blur.
    QImage small = behind_;
    {
        QPainter onSmall(&small);
        onSmall.fillRect(small.rect(), mood_ == CardText::Mood::Lost ? withAlpha(0x121448, 0.8)
                                                                     : withAlpha(0x2a1272, 0.72));
        if (mood_ == CardText::Mood::Won)
            paintGlow(onSmall, QPointF(0.5 * small.width(), 0.4 * small.height()),
                      0.7 * small.height(), withAlpha(0xff9a5a, 0.7), theme);
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(
        area, small.scaled(3 * small.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

void OverlayCard::paintCompanion(QPainter& painter) const {
    using enum Mascot::Mood;
    Mascot mascot{.stance = Mascot::Stance::Rising, .look = {-1, 0}};
    if (mood_ == CardText::Mood::Lost) {
        mascot.mood = Sulking;
        mascot.stretch = -std::min(time_, 1.0);
    } else if (mood_ == CardText::Mood::Won) {
        mascot.mood = Cheering;
        mascot.stretch = qSin(4 * M_PI * time_) * (1 - time_ / entranceSeconds());
    }
    const qreal height = std::min(400 * unit_, card_.height() - 20 * unit_);
    paintMascot(painter,
                {card_.right() - 0.13 * height, card_.bottom() - 10 * unit_ - height, 0.58 * height,
                 height},
                mascot, Theme::of(palette()));
}

void OverlayCard::paintEvent(QPaintEvent* /*event*/) {
    using enum CardText::Mood;
    const Theme theme = Theme::of(palette());
    if (veil_.isNull())
        veil_ = rasterised(size(), 1, std::bind_front(&OverlayCard::paintVeil, this), ink);
    QPainter painter(this);
    painter.drawPixmap(0, 0, veil_);
    if (mood_ == Won)
        paintConfetti(painter, rect(), time_);
    paintCompanion(painter);
    paintPanel(painter, card_.adjusted(0, 44 * unit_, 0, 0), 10 * unit_,
               mood_ == Won ? backings::cream : backings::night, theme);
    paintRibbon(
        painter,
        {card_.left() - 22 * unit_, card_.top(), card_.width() + 44 * unit_, cardRibbon * unit_},
        headline_, mood_ == Won ? tones::red : (mood_ == Lost ? tones::blue : tones::purple),
        theme);
}

} // namespace serpentine
