#include "resources/theme/theme.h"

#include <cmath>

namespace serpentine {
namespace {

constexpr qreal screenGamma = 2.2;

qreal linear(qreal channel) {
    return std::pow(channel, screenGamma);
}

Theme dark() {
    return {.kind = Theme::Kind::Dark,
            .window = QColor(0x121626),
            .surface = QColor(0x1c2238),
            .raised = QColor(0x2a3252),
            .line = QColor(0x3d476e),
            .text = QColor(0xeef1fb),
            .quiet = QColor(0xb9c1de),
            .accent = QColor(0x4fdca8),
            .onAccent = QColor(0x07271b),
            .danger = QColor(0xff7585),
            .gold = QColor(0xffcf56),
            .floor = QColor(0x1d2440),
            .floorAlternate = QColor(0x232b4b),
            .wall = QColor(0x6675b8)};
}

Theme light() {
    return {.kind = Theme::Kind::Light,
            .window = QColor(0xeef0f7),
            .surface = QColor(0xffffff),
            .raised = QColor(0xfafbfe),
            .line = QColor(0xbfc5da),
            .text = QColor(0x1b2138),
            .quiet = QColor(0x4a5272),
            .accent = QColor(0x0b7d58),
            .onAccent = QColor(0xffffff),
            .danger = QColor(0xc22540),
            .gold = QColor(0xb57a00),
            .floor = QColor(0xdde2f2),
            .floorAlternate = QColor(0xd2d8ed),
            .wall = QColor(0x5a68a8)};
}

Theme highContrast() {
    return {.kind = Theme::Kind::HighContrast,
            .window = Qt::black,
            .surface = Qt::black,
            .raised = QColor(0x141414),
            .line = QColor(0xffffff),
            .text = QColor(0xffffff),
            .quiet = QColor(0xe2e2e2),
            .accent = QColor(0xffe600),
            .onAccent = Qt::black,
            .danger = QColor(0xff8f8f),
            .gold = QColor(0xffe600),
            .floor = Qt::black,
            .floorAlternate = QColor(0x171717),
            .wall = QColor(0xe8e8e8)};
}

} // namespace

Theme Theme::of(Kind kind) {
    switch (kind) {
    case Kind::Light: return light();
    case Kind::HighContrast: return highContrast();
    case Kind::Dark: break;
    }
    return dark();
}

Theme Theme::of(const QPalette& palette) {
    const int lightness = palette.color(QPalette::Active, QPalette::Window).lightness();
    if (lightness == 0)
        return highContrast();
    return lightness < 128 ? dark() : light();
}

QPalette Theme::palette() const {
    QPalette palette(raised, window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::ToolTipText, QPalette::BrightText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blended(text, window, 0.55));
    }
    palette.setColor(QPalette::Base, surface);
    palette.setColor(QPalette::AlternateBase, blended(surface, text, 0.045));
    palette.setColor(QPalette::ToolTipBase, raised);
    palette.setColor(QPalette::PlaceholderText, quiet);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, onAccent);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::Mid, line);
    return palette;
}

QColor blended(const QColor& from, const QColor& to, qreal share) {
    const auto mix = [share](int a, int b) { return qRound(std::lerp(a, b, share)); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue()),
            mix(from.alpha(), to.alpha())};
}

qreal luminanceOf(const QColor& colour) {
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

QColor withLuminance(const QColor& colour, qreal luminance) {
    const qreal own = luminanceOf(colour);
    const auto moved = [&](qreal channel) {
        const qreal light = luminance < own
                                ? linear(channel) * luminance / own
                                : std::lerp(linear(channel), 1, (luminance - own) / (1 - own));
        return static_cast<float>(std::pow(light, 1 / screenGamma));
    };
    return QColor::fromRgbF(moved(colour.redF()), moved(colour.greenF()), moved(colour.blueF()));
}

QColor withAlpha(QColor colour, qreal alpha) {
    colour.setAlphaF(static_cast<float>(alpha));
    return colour;
}

} // namespace serpentine
