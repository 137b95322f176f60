#include "app/screens/map/chapter_map.h"

#include "app/ui/picture_box.h"
#include "resources/art/mascot.h"
#include "resources/art/shine.h"
#include "resources/theme/drawing.h"

#include <QKeyEvent>

namespace serpentine {

namespace {

/// In pixels. It is a whole number of device pixels at every usual scale of screen.
constexpr int stripWidth = 240;
constexpr qreal glowRadius = 130;

} // namespace

ChapterMap::ChapterMap(const QList<Chapter>& chapters, const QList<BoardEntry>& entries,
                       QWidget* parent)
    : QWidget(parent),
      mascot_(new PictureBox(std::bind_front(&ChapterMap::paintTraveller, this), {})) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    for (const Chapter& chapter : chapters)
        land_.add(chapter.scenery, chapter.boards, chapter.emblem);
    for (const BoardEntry& entry : entries)
        stops_ << new MapStop(entry, static_cast<int>(stops_.size()) + 1, this);
    mascot_->setParent(this);
    mascot_->setObjectName("mascot");
    mascot_->setAttribute(Qt::WA_TransparentForMouseEvents);
}

void ChapterMap::fitHeight(int height) {
    if (height != this->height())
        strips_.clear();
    resize(qFloor(land_.width() * height / regionSize.height()), height);
    for (int place = 0; MapStop* stop : std::as_const(stops_))
        stop->setGeometry(inPixels(MapStop::bounds.translated(land_.pointAt(place++))));
    placeMascot(place_);
}

void ChapterMap::placeMascot(qreal place) {
    place_ = place;
    // It sits on a medallion, unless there are stars there.
    const auto perchAt = [this](int stop) {
        return stops_[stop]->hasStars() ? QPointF(-94, 30) : QPointF(-4, -22);
    };
    const qreal share = place - qFloor(place);
    const QPointF foot = land_.pointAt(place) +
                         QLineF(perchAt(qFloor(place)), perchAt(qCeil(place))).pointAt(share) -
                         QPointF(0, 38 * qAbs(qSin(M_PI * hopsToAStop * share)));
    mascot_->setGeometry(inPixels({foot - QPointF(56, 122), QSizeF(112, 122)}));
    for (int stop = 0; stop < stops_.size(); ++stop)
        stops_[stop]->setNext(stop == qCeil(place) && !stops_[stop]->hasStars());
    update();
}

QRect ChapterMap::inPixels(const QRectF& area) const {
    return {(area.topLeft() * scale()).toPoint(), (area.size() * scale()).toSize()};
}

void ChapterMap::paintTraveller(QPainter& painter, const QRectF& area, const Theme& theme) const {
    // A celebration, which disables the map, shows the mascot itself.
    if (!isEnabled())
        return;
    const qreal share = place_ - qFloor(place_);
    const Mascot hopping{Mascot::Stance::Coiled,
                         Mascot::Mood::Cheering,
                         {1, 0},
                         2 * qAbs(qSin(M_PI * hopsToAStop * share)) - 1};
    paintMascot(painter, area.adjusted(0, area.height() / 14, 0, 0),
                share > 0 ? hopping : Mascot{Mascot::Stance::Coiled}, theme);
}

bool ChapterMap::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::Hide)
        strips_.clear();
    return QWidget::event(event);
}

const QPixmap& ChapterMap::strip(int number) {
    QPixmap& picture = strips_[number];
    if (picture.isNull() || picture.devicePixelRatio() != devicePixelRatio()) {
        const Theme theme = Theme::of(palette());
        picture = rasterised(
            QSize(stripWidth, height()), devicePixelRatio(),
            [&](QPainter& painter, const QRectF& area) {
                painter.translate(-number * stripWidth, 0);
                painter.scale(scale(), scale());
                land_.paint(painter, painter.transform().inverted().mapRect(area), theme);
            },
            theme.window);
    }
    return picture;
}

void ChapterMap::paintEvent(QPaintEvent* event) {
    const int first = -x() / stripWidth;
    const int last = (parentWidget()->width() - x()) / stripWidth;
    strips_.removeIf([&](const auto& kept) { return kept.key() < first || kept.key() > last; });
    QPainter painter(this);
    for (int number = event->rect().left() / stripWidth;
         number <= event->rect().right() / stripWidth; ++number)
        painter.drawPixmap(number * stripWidth, 0, strip(number));
    if (const int next = qCeil(place_); !stops_[next]->hasStars())
        paintGlow(painter, land_.pointAt(next) * scale(), glowRadius * scale(), 0xfff490,
                  Theme::of(palette()));
}

void ChapterMap::keyPressEvent(QKeyEvent* event) {
    const qsizetype from = stops_.indexOf(focusWidget());
    const qsizetype last = stops_.size() - 1;
    const qsizetype chapter = stops_.size() / (land_.regionAt(land_.width()) + 1);
    const QMap<int, qsizetype> steps{{Qt::Key_Left, -1},         {Qt::Key_Right, 1},
                                     {Qt::Key_PageUp, -chapter}, {Qt::Key_PageDown, chapter},
                                     {Qt::Key_Home, -last},      {Qt::Key_End, last}};
    if (!steps.contains(event->key()))
        return QWidget::keyPressEvent(event);
    window()->setAttribute(Qt::WA_KeyboardFocusChange);
    stops_[std::clamp<qsizetype>(from + steps[event->key()], 0, last)]->setFocus(
        Qt::TabFocusReason);
}

} // namespace serpentine
