#include "app/ui/button.h"

#include "app/ui/arrow_focus.h"
#include "app/ui/pad_navigation.h"
#include "resources/theme/cards.h"
#include "resources/theme/lettering.h"

#include <QKeyEvent>
#include <QToolTip>

namespace serpentine {

namespace {

// These are shares of the height of a button's face.
constexpr qreal buttonLetters = 0.46;
constexpr qreal buttonSymbol = 0.62;
constexpr qreal buttonPicture = 1.05;

} // namespace

Button::Button(const QString& name, const QString& text, const Tone& tone,
               std::optional<Symbol> symbol, QWidget* parent)
    : QPushButton(text, parent), tone_(tone), symbol_(symbol) {
    setObjectName(name);
    setAutoDefault(true);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    connect(this, &Button::clicked, this, [this] { setHasNews(false); });
}

Button* Button::round(const QString& name, const QString& text, Symbol symbol, QWidget* parent) {
    auto* button = new Button(name, text, tones::slate, symbol, parent);
    button->round_ = true;
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return button;
}

void Button::setTone(const Tone& tone) {
    tone_ = tone;
    update();
}

void Button::setSymbol(std::optional<Symbol> symbol) {
    if (std::exchange(symbol_, symbol) != symbol)
        update();
}

void Button::setPicture(Picture picture) {
    picture_ = std::move(picture);
    updateGeometry();
    update();
}

qreal Button::signShare() const {
    if (symbol_)
        return (showsWords() ? 1 : 1.12) * buttonSymbol;
    return picture_ ? buttonPicture : 0;
}

void Button::setHasNews(bool hasNews) {
    if (std::exchange(hasNews_, hasNews) == hasNews)
        return;
    setAccessibleDescription(hasNews ? tr("Something is new") : QString());
    update();
}

QSize Button::sizeHint() const {
    const int height = std::max(qRound(2.9 * fontMetrics().height()), touchTarget + 4);
    if (round_)
        return {qRound(0.94 * height), height};
    const int words =
        QFontMetrics(heavyFont(0.76 * buttonLetters * height)).horizontalAdvance(text());
    const qreal sign = symbol_ ? 0.5 : 0.76 * signShare();
    return {words + qRound((1 + sign) * height), height};
}

bool Button::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || showsWords() || !toolTip().isEmpty())
        return QPushButton::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), text(), this);
    return true;
}

void Button::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    QPainter painter(this);
    const QRectF face = paintButton(painter, rect(), tone_, stateOf(*this), theme);
    const QColor edge =
        theme.isHighContrast() ? theme.window : (isEnabled() ? tone_ : tones::grey).shade;
    const qreal height = 0.76 * this->height();
    const qreal sign = signShare() * height;
    const QFont font = heavyFont(buttonLetters * height);
    const QString words = showsWords() ? text().replace("&&", "&") : QString();
    const qreal gap = sign > 0 && !words.isEmpty() ? height / 10 : 0;
    const qreal room =
        std::min(QFontMetricsF(font).horizontalAdvance(words) + (words.isEmpty() ? 0 : height / 8),
                 face.width() - 0.4 * height - sign - gap);
    const qreal left = face.center().x() - (sign + gap + std::max(room, 0.0)) / 2;
    if (stateOf(*this).focused)
        paintFocusRing(painter, rect(), this->height() / 2.0, theme);
    painter.setOpacity(isEnabled() ? 1 : 0.8);
    const QRectF signArea(left, face.center().y() - sign / 2, sign, sign);
    if (symbol_)
        paintSymbol(painter, signArea, *symbol_, edge);
    else if (picture_)
        picture_(painter, signArea, theme);
    if (!words.isEmpty())
        drawLettering(painter, {left + sign + gap, face.top(), room, face.height()}, words,
                      {font, Qt::white, edge});
    if (!hasNews_)
        return;
    const qreal dot = 0.17 * this->height();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, dot / 4));
    painter.setBrush(tones::red.body);
    painter.drawEllipse(QPointF(width() - 1.2 * dot, 1.2 * dot), dot, dot);
}

void Button::keyPressEvent(QKeyEvent* event) {
    if (isArrowKey(event->key()))
        moveFocusFrom(*this, event->key());
    else
        QPushButton::keyPressEvent(event);
}

void CardButton::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        click();
    else if (isArrowKey(key))
        moveFocusFrom(*this, key);
    else
        QAbstractButton::keyPressEvent(event);
}

ButtonState stateOf(const QAbstractButton& button) {
    return {.down = button.isDown(),
            .hovered = button.underMouse(),
            .focused = showsFocus(button),
            .enabled = button.isEnabled()};
}

} // namespace serpentine
