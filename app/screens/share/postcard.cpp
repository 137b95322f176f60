#include "app/screens/share/postcard.h"

#include "app/ui/stars.h"
#include "resources/art/board_picture.h"
#include "resources/art/logo.h"
#include "resources/sharing/picture_code.h"
#include "resources/theme/lettering.h"
#include "resources/theme/surfaces.h"
#include "resources/theme/typography.h"

#include <QBuffer>

namespace serpentine {
namespace {

constexpr QRectF postcardBoards(44, 150, 660, 570);
constexpr qreal letterLeft = 740;
constexpr qreal letterWidth = 416;
constexpr qreal letterFoot = 590;

void paintTilted(QPainter& painter, const AnyBoard& board, QPointF centre, qreal side,
                 qreal degrees, const Theme& theme) {
    // The sprites of a board are made for whole pixels, so it is drawn upright and then turned.
    const QSizeF area(1.14 * side, side);
    const QPixmap picture = rasterised(area, 1.5, [&](QPainter& to, const QRectF& whole) {
        std::visit([&](const auto& any) { paintBoard(to, whole, any, theme); }, board);
    });
    painter.save();
    painter.translate(centre);
    painter.rotate(degrees);
    painter.drawPixmap(QPointF(-area.width(), -area.height()) / 2, picture);
    painter.restore();
}

void paintSubject(QPainter& painter, const Postcard& card, const Theme& theme) {
    const QPointF middle = postcardBoards.center();
    paintGlow(painter, middle, 420, withAlpha(Qt::white, 0.6), theme);
    if (card.boards.empty()) {
        const QRectF disc =
            paintMedallion(painter, squareIn(postcardBoards, 0.84), tones::purple, theme);
        if (card.emblem)
            card.emblem(painter, squareIn(disc, 0.66), theme.onDark());
    } else if (card.boards.size() == 1) {
        paintTilted(painter, card.boards[0], middle, 530, -2, theme);
    } else if (card.boards.size() == 2) {
        paintTilted(painter, card.boards[1], middle + QPointF(120, -80), 370, 6, theme);
        paintTilted(painter, card.boards[0], middle + QPointF(-110, 80), 390, -5, theme);
    } else {
        paintTilted(painter, card.boards[2], middle + QPointF(165, -110), 310, 8, theme);
        paintTilted(painter, card.boards[1], middle + QPointF(-165, -110), 310, -8, theme);
        paintTilted(painter, card.boards[0], middle + QPointF(0, 105), 360, -1, theme);
    }
}

void paintStarCount(QPainter& painter, const QRectF& area, const Postcard& card,
                    const Theme& theme) {
    if (card.mostStars == Player::mostStars)
        return paintStars(painter, area, card.stars, theme);
    const qreal side = area.height();
    const QString count = QStringLiteral("%L1 / %L2").arg(card.stars).arg(card.mostStars);
    const QFont font = heavyFont(0.6 * side);
    const qreal width = QFontMetricsF(font).horizontalAdvance(count) + side / 4;
    const qreal left = area.center().x() - (side + width) / 2;
    paintCutStar(painter, {left, area.top(), side, side}, true, theme);
    drawLettering(painter, {left + side, area.top(), width, side}, count,
                  {font, theme.text, Qt::transparent});
}

void paintLetter(QPainter& painter, const Postcard& card, const Theme& theme) {
    constexpr qreal margin = 32;
    constexpr qreal width = letterWidth - 2 * margin;
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    const QFont font = textFont(30);
    const qreal byline = card.byline.isEmpty() ? 0 : 64;
    const qreal stars = card.mostStars > 0 ? 92 : 0;
    const qreal figure = card.figure.isEmpty() ? 0 : 84;
    const qreal above = byline + stars + figure + 2 * margin;
    const qreal words =
        card.words.isEmpty()
            ? 0
            : std::min(QFontMetricsF(font)
                               .boundingRect(QRectF(0, 0, width, 0), flags, card.words)
                               .height() +
                           8,
                       440 - above);
    const qreal height = above + words;
    const qreal top = std::min(letterFoot - height, 370 - height / 2 + 30);
    paintPanel(painter, {letterLeft, top, letterWidth, height}, 10, backings::cream, theme);

    QRectF row(letterLeft + margin, top + margin - 6, width, 0);
    const auto next = [&row](qreal tall) { return row = {row.bottomLeft(), QSizeF(width, tall)}; };
    drawLettering(painter, next(byline), card.byline,
                  {heavyFont(42), tones::purple.shade, Qt::transparent});
    if (stars > 0)
        paintStarCount(painter, next(stars), card, theme);
    drawLettering(painter, next(figure), card.figure,
                  {heavyFont(52), tones::red.body, Qt::transparent});
    drawFitted(painter, next(words), flags, card.words, font, theme.text);
}

void paintWhole(QPainter& painter, const Postcard& card) {
    const Theme theme = Theme::of(Theme::Kind::Light);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paintScenery(painter, Postcard::size, card.scenery, theme);
    paintSubject(painter, card, theme);
    constexpr qreal ribbonHeight = 116;
    const qreal ribbon = std::clamp(ribbonWidth(card.title, ribbonHeight), 560.0, 1140.0);
    paintRibbon(painter, {(Postcard::size.width() - ribbon) / 2, 22, ribbon, ribbonHeight},
                card.title, tones::red, theme);
    paintLetter(painter, card, theme);
    paintLogo(painter, {letterLeft, 612, letterWidth, 108}, theme);
}

QImage imageOf(const Postcard& card) {
    QImage image(Postcard::size, QImage::Format_RGB32);
    QPainter painter(&image);
    paintWhole(painter, card);
    return image;
}

} // namespace

void Postcard::paint(QPainter& painter, const QRectF& area) const {
    QRectF place({}, QSizeF(size).scaled(area.size(), Qt::KeepAspectRatio));
    place.moveCenter(area.center());
    const qreal ratio = painter.device()->devicePixelRatio();
    QBrush brush(imageOf(*this).scaled((place.size() * ratio).toSize(), Qt::IgnoreAspectRatio,
                                       Qt::SmoothTransformation));
    brush.setTransform(QTransform::fromTranslate(qRound(place.left()), qRound(place.top()))
                           .scale(1 / ratio, 1 / ratio));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(tones::gold.shade, 2));
    painter.setBrush(brush);
    painter.drawRoundedRect(place.adjusted(1, 1, -1, -1), place.height() / 24, place.height() / 24);
}

WriteResult Postcard::save(const Code& code, const QString& path) const {
    QImage image = imageOf(*this);
    {
        QPainter painter(&image);
        const QRectF strip(150, 734, 900, 50);
        paintWell(painter, strip, strip.height() / 2, Theme::of(Theme::Kind::Dark));
        drawLettering(painter, strip.adjusted(24, 0, -24, 0), invitation, {heavyFont(26)});
    }
    image.setText(pictureCodeKey, code.text);
    QBuffer png;
    image.save(&png, "PNG");
    return writeText(path, png.data().toStdString());
}

} // namespace serpentine
