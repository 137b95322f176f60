#include "app/screens/map/map_page.h"

#include "app/game/view/side_panel.h"
#include "app/screens/map/chapter_map.h"
#include "app/ui/picture_box.h"
#include "app/ui/see_through.h"
#include "resources/art/board_picture.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPushButton>
#include <QScrollArea>

namespace serpentine {

MapPage::MapPage(const GameInfo& game, const QList<Chapter>& chapters,
                 const QList<BoardEntry>& entries)
    : game_(game), map_(new ChapterMap(chapters, entries)), scroller_(new QScrollArea),
      brief_(new SidePanel),
      preview_(new PictureBox(std::bind_front(&MapPage::paintPreview, this), {})),
      play_(new QPushButton(tr("Play"))) {
    map_->installEventFilter(this);
    scroller_->setAccessibleName(tr("Map"));
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    scroller_->setWidgetResizable(true);
    scroller_->setWidget(map_);
    letSceneryThrough(*scroller_);
    play_->setObjectName("play");
    play_->setProperty("role", "primary");
    play_->setAutoDefault(true);
    connect(play_, &QPushButton::clicked, this, [this] { pick(shown_); });

    auto* side = new QVBoxLayout;
    side->addWidget(preview_);
    side->addWidget(brief_, 1);
    side->addWidget(play_);
    auto* page = new QHBoxLayout(this);
    page->setContentsMargins({});
    page->setSpacing(12);
    page->addWidget(scroller_, 1);
    page->addLayout(side);

    for (int index = 0; MapStop* stop : map_->stops()) {
        connect(stop, &MapStop::pointedAt, this, [this, index] { pointAt(index); });
        connect(stop, &MapStop::clicked, this, [this, index] { pick(index); });
        ++index;
    }
    shown_ = focused_ = nextToPlay(entries);
    map_->stops()[focused_]->setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(map_->stops()[focused_]);
    showBrief();
}

void MapPage::resizeEvent(QResizeEvent* /*event*/) {
    const int side = std::min(14 * fontMetrics().height(), width() / 3);
    brief_->setFixedWidth(side);
    preview_->setFixedSize(side, std::min(side, height() / 3));
}

void MapPage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        showBrief();
}

bool MapPage::eventFilter(QObject* /*watched*/, QEvent* event) {
    // Queued, because the map has yet to place its stops.
    if (event->type() == QEvent::Resize)
        QMetaObject::invokeMethod(this, &MapPage::scrollToFocus, Qt::QueuedConnection);
    return false;
}

void MapPage::pointAt(int stop) {
    const QList<MapStop*>& stops = map_->stops();
    if (stops[stop]->hasFocus() && stop != focused_) {
        stops[std::exchange(focused_, stop)]->setFocusPolicy(Qt::ClickFocus);
        stops[stop]->setFocusPolicy(Qt::StrongFocus);
        // Do not scroll under the mouse, or the click would miss its stop.
        if (!stops[stop]->underMouse())
            scrollToFocus();
    }
    if (std::exchange(shown_, stop) != stop)
        showBrief();
}

void MapPage::showBrief() {
    MapStop& stop = *map_->stops()[shown_];
    const BoardEntry& entry = stop.entry();
    Status status = game_.briefOf(entry.board, Theme::of(palette()));
    if (entry.locked)
        status.note = tr("Win the board before this one to open it.");
    brief_->setHeading(entry.title, map_->chapterOf(shown_).title);
    brief_->setStatus(status);
    play_->setEnabled(!entry.locked);
    stop.setAccessibleDescription(stop.standing() + ", " + brief_->accessibleDescription());
    preview_->update();
}

void MapPage::paintPreview(QPainter& painter, const QRectF& area, const Theme& theme) const {
    std::visit([&](const auto& board) { paintBoard(painter, area, board, theme); },
               map_->stops()[shown_]->entry().board);
}

void MapPage::pick(int stop) {
    if (!map_->stops()[stop]->entry().locked)
        Q_EMIT picked(stop);
}

void MapPage::scrollToFocus() {
    MapStop* stop = map_->stops()[focused_];
    scroller_->ensureWidgetVisible(stop, 0, stop->height());
}

} // namespace serpentine
