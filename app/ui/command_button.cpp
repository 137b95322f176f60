#include "app/ui/command_button.h"

#include "app/ui/button.h"
#include "app/ui/retire.h"
#include "resources/theme/lettering.h"

#include <QTextBoundaryFinder>

namespace serpentine {

namespace {

/// The words on one line or, if they are too wide for that, on two.
QStringList linesOf(const QString& words, const QFont& font, qreal width) {
    const QFontMetricsF metrics(font);
    const auto widthOf = [&metrics](const QStringList& lines) {
        return std::max(metrics.horizontalAdvance(lines.first()),
                        metrics.horizontalAdvance(lines.last()));
    };
    QStringList best{words};
    if (widthOf(best) < width)
        return best;
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, words);
    while (breaks.toNextBoundary() > 0) {
        const QStringList lines{words.first(breaks.position()).trimmed(),
                                words.sliced(breaks.position())};
        if (widthOf(lines) < widthOf(best))
            best = lines;
    }
    return best;
}

} // namespace

CommandButton::CommandButton(const Command& command, const std::function<void()>& run,
                             QWidget* parent)
    : QPushButton(command.text, parent), action_(new QAction(command.text, this)),
      padButton_(command.button), symbol_(command.symbol), words_(command.text) {
    setObjectName(command.id);
    setFocusPolicy(Qt::NoFocus);
    setAutoDefault(true);
    setAttribute(Qt::WA_Hover);
    action_->setShortcuts(command.keys);
    action_->setAutoRepeat(command.repeats);
    connect(action_, &QAction::triggered, this, run);
    connect(this, &QPushButton::clicked, action_, &QAction::trigger);
    parent->addAction(action_);
    show();
}

void CommandButton::setLabel(const QString& words, const QString& control) {
    words_ = words;
    control_ = control;
    setText(control.isEmpty() ? words : words + "  (" + control + ')');
}

void CommandButton::setToken(const Token& token) {
    if (token == token_)
        return;
    token_ = token;
    setAccessibleDescription(token.count
                                 ? token.description + ' ' + QLocale().toString(*token.count)
                                 : token.description);
    update();
}

void CommandButton::withdraw() {
    parentWidget()->removeAction(action_);
    retire(this);
}

void CommandButton::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::of(palette());
    Tone tone = symbol_ == Symbol::Pause || symbol_ == Symbol::Back ? tones::slate : tones::purple;
    if (!isEnabled())
        tone = tones::grey;
    else if (token_.isInHand)
        tone = tones::yellow;
    const QColor edge = theme.isHighContrast() ? theme.window : tone.shade;
    QPainter painter(this);
    if (!symbol_ && !token_.picture) {
        const QRectF face = paintButton(painter, rect(), tone, stateOf(*this), theme);
        drawLettering(painter, face.adjusted(0.15 * height(), 0, -0.15 * height(), 0), words_,
                      {heavyFont(0.34 * height()), Qt::white, edge});
        return paintKeyCap(painter, face.adjusted(0, 0, -0.06 * height(), 0));
    }

    const qreal side = 0.74 * width();
    const QRectF face = paintButton(painter, {(width() - side) / 2, 0, side, 1.06 * side}, tone,
                                    stateOf(*this), theme);
    painter.setOpacity(isEnabled() ? 1 : 0.6);
    if (symbol_)
        paintSymbol(painter, squareIn(face, 0.72), *symbol_, edge);
    else
        paintToken(painter, face, theme);
    const QFont font = heavyFont(std::max(0.17 * width(), 12.0));
    QRectF line(0, 1.03 * side, width(), 1.15 * font.pixelSize());
    for (const QString& words : linesOf(words_, font, 0.96 * width())) {
        drawLettering(painter, line, words, {font});
        line.translate(0, line.height());
    }
    paintKeyCap(painter, face);
}

void CommandButton::paintToken(QPainter& painter, const QRectF& face, const Theme& theme) const {
    painter.setRenderHint(QPainter::Antialiasing);
    token_.picture(painter, squareIn(face, 0.8), theme);
    painter.setPen(
        QPen(theme.isHighContrast() ? theme.accent : QColor(Qt::white), face.width() / 14));
    painter.setBrush(Qt::NoBrush);
    if (token_.isInHand)
        painter.drawEllipse(squareIn(face, 0.93));
    if (!token_.count)
        return;
    QRectF disc = squareIn(face, 0.46);
    disc.moveBottomLeft(face.bottomLeft() + QPointF(-0.14, 0.06) * face.width());
    painter.setPen(
        QPen(theme.isHighContrast() ? theme.text : QColor(Qt::white), disc.width() / 14));
    painter.setBrush(theme.isHighContrast() ? theme.window : tones::red.body);
    painter.drawEllipse(disc);
    drawLettering(painter, disc, QLocale().toString(*token_.count),
                  {heavyFont(0.66 * disc.height()), Qt::white, Qt::transparent});
}

void CommandButton::paintKeyCap(QPainter& painter, const QRectF& face) const {
    // A chord would not fit; the menus and the help name those.
    if (control_.isEmpty() || control_.size() > 3)
        return;
    const qreal height = std::max(0.34 * face.height(), 16.0);
    const QFont font = heavyFont(0.68 * height);
    QRectF cap(0, 0, std::max(height, QFontMetricsF(font).horizontalAdvance(control_) + height / 2),
               height);
    cap.moveTopRight({std::min(face.right() + height / 3, width() - 1.0), 1});
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink, 1.5));
    painter.setBrush(backings::cream.top);
    painter.drawRoundedRect(cap, height / 4, height / 4);
    drawLettering(painter, cap, control_, {font, ink, Qt::transparent});
}

} // namespace serpentine
