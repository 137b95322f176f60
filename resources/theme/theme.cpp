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
            .window = QColor(0x181240),
            .surface = QColor(0x231b58),
            .raised = QColor(0x372d7c),
            .line = QColor(0x52479e),
            .text = QColor(0xf5f2ff),
            .quiet = QColor(0xcbc4f0),
            .accent = QColor(0x7be65c),
            .onAccent = QColor(0x0a2a10),
            .danger = QColor(0xff8794),
            .gold = QColor(0xffd65c),
            .floor = QColor(0x1b1450),
            .floorAlternate = QColor(0x241b62),
            .wall = QColor(0x6a5fc0)};
}

Theme light() {
    // Boards are dark in every theme, so that their pieces glow.
    const Theme board = dark();
    return {.kind = Theme::Kind::Light,
            .window = QColor(0xf7f0e4),
            .surface = QColor(0xfffdf8),
            .raised = QColor(0xfff8ea),
            .line = QColor(0xd2bd9a),
            .text = QColor(0x2e1a52),
            .quiet = QColor(0x5c4878),
            .accent = QColor(0x13762b),
            .onAccent = QColor(0xffffff),
            .danger = QColor(0xb81a38),
            .gold = QColor(0x9a6200),
            .floor = board.floor,
            .floorAlternate = board.floorAlternate,
            .wall = board.wall};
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
