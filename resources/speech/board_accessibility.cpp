#include "resources/speech/board_accessibility.h"

#include "resources/speech/spoken_board.h"

#include <QAccessibleWidget>
#include <QWidget>

namespace serpentine {
namespace {

const SpokenBoard* boardOf(const QWidget& view) {
    // The cast fails while the view is being destroyed.
    const auto* spoken = dynamic_cast<const SpokenView*>(&view);
    return spoken ? spoken->spokenBoard() : nullptr;
}

int cellCount(const QWidget& view) {
    return boardOf(view) ? boardOf(view)->boardGeometry().size.area() : 0;
}

int cursorIndex(const QWidget& view) {
    const SpokenBoard* board = boardOf(view);
    return board ? board->boardGeometry().size.indexOf(board->cursorCell()) : -1;
}

/// The cell at one index of whichever board the view shows.
class AccessibleCell final : public QAccessibleInterface {
public:
    AccessibleCell(QWidget& view, int index) : view_(view), index_(index) {}

    bool isValid() const override { return index_ < cellCount(view_); }
    QObject* object() const override { return nullptr; }
    QAccessibleInterface* parent() const override {
        return QAccessible::queryAccessibleInterface(&view_);
    }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::ListItem; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Name && isValid() ? boardOf(view_)->describeCell(cell())
                                                      : QString();
    }

    QRect rect() const override {
        if (!isValid())
            return {};
        const QRect area = boardOf(view_)->boardGeometry().rectOf(cell()).toRect();
        return area.translated(view_.mapToGlobal(QPoint()));
    }

    QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = true;
        state.focused = view_.hasFocus() && cursorIndex(view_) == index_;
        return state;
    }

private:
    Cell cell() const { return boardOf(view_)->boardGeometry().size.cellAt(index_); }

    QWidget& view_;
    int index_;
};

class AccessibleBoard final : public QAccessibleWidget {
public:
    explicit AccessibleBoard(QWidget& view)
        : QAccessibleWidget(&view, QAccessible::List), view_(view) {}

    ~AccessibleBoard() override {
        for (const QAccessible::Id id : std::as_const(cells_))
            QAccessible::deleteAccessibleInterface(id);
    }

    int childCount() const override { return cellCount(view_); }
    QAccessibleInterface* focusChild() const override { return child(cursorIndex(view_)); }

    QAccessibleInterface* child(int index) const override {
        if (index < 0 || index >= childCount())
            return nullptr;
        if (!cells_.contains(index))
            cells_[index] =
                QAccessible::registerAccessibleInterface(new AccessibleCell(view_, index));
        return QAccessible::accessibleInterface(cells_[index]);
    }

    int indexOfChild(const QAccessibleInterface* wanted) const override {
        for (const auto& [index, id] : cells_.asKeyValueRange())
            if (QAccessible::accessibleInterface(id) == wanted)
                return index;
        return -1;
    }

private:
    QWidget& view_;
    mutable QHash<int, QAccessible::Id> cells_;
};

QAccessibleInterface* makeInterface(const QString& /*className*/, QObject* object) {
    return dynamic_cast<SpokenView*>(object) ? new AccessibleBoard(*static_cast<QWidget*>(object))
                                             : nullptr;
}

} // namespace

void installBoardAccessibility() {
    QAccessible::installFactory(makeInterface);
}

void announceCursor(QWidget& view) {
    if (!view.hasFocus() || !boardOf(view))
        return;
    QAccessibleEvent focus(&view, QAccessible::Focus);
    focus.setChild(cursorIndex(view));
    QAccessible::updateAccessibility(&focus);
}

} // namespace serpentine
