#include "app/screens/scores/card_list.h"

#include "app/ui/arrow_focus.h"
#include "app/ui/pad_navigation.h"
#include "app/ui/see_through.h"
#include "resources/theme/lettering.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace serpentine {

class CardList::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(CardList& list) : QStyledItemDelegate(&list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*index*/) const override {
        return list_.itemSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        list_.paintItem(*painter, option.rect, index.row(),
                        {.lit = option.state.testFlag(QStyle::State_MouseOver),
                         .focused = index == list_.currentIndex() && showsFocus(list_)},
                        Theme::of(list_.palette()));
        painter->restore();
    }

private:
    CardList& list_;
};

CardList::CardList() {
    setItemDelegate(new Delegate(*this));
    setUniformItemSizes(true);
    setResizeMode(Adjust);
    setEditTriggers(NoEditTriggers);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    letSceneryThrough(*this);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QListView::clicked, this,
            [this](const QModelIndex& index) { Q_EMIT picked(index.row()); });
}

qreal CardList::write(QPainter& painter, const QRectF& area, const QString& text, const QFont& font,
                      const QColor& colour, Qt::Alignment side) {
    drawLettering(painter, area, text, {font, colour, Qt::transparent, side});
    return std::min(QFontMetricsF(font).horizontalAdvance(text), area.width());
}

void CardList::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int row = currentIndex().row();
    if (row >= 0 && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)) {
        Q_EMIT picked(row);
        return;
    }
    QListView::keyPressEvent(event);
    // A pad's navigation does this itself.
    if (isArrowKey(key) && event->spontaneous() && currentIndex().row() == row &&
        !event->isAutoRepeat())
        moveFocusFrom(*this, key);
}

} // namespace serpentine
