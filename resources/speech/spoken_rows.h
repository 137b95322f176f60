#pragma once

#include <QAbstractItemView>
#include <QFocusEvent>

namespace serpentine {

/// A table or a tree whose current row is spoken as Tab enters it. Qt reports only a row that
/// changes, so the first would never be heard.
template <std::derived_from<QAbstractItemView> View>
class SpokenRows : public View {
public:
    using View::View;

protected:
    void focusInEvent(QFocusEvent* event) override {
        View::focusInEvent(event);
        // Queued, so that the row is reported after Qt has reported the view as a whole.
        if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
            QMetaObject::invokeMethod(
                this, [this] { this->currentChanged(this->currentIndex(), {}); },
                Qt::QueuedConnection);
    }
};

} // namespace serpentine
