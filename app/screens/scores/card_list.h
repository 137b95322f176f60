#pragma once

#include "resources/speech/spoken_rows.h"
#include "resources/theme/cards.h"

#include <QListView>

namespace serpentine {

/// A list whose items paint themselves, and are picked with one click, tap or key. The model's
/// text is only for screen readers.
class CardList : public SpokenRows<QListView> {
    Q_OBJECT

public:
    CardList();

    /// Type-ahead would read every row of a long history.
    void keyboardSearch(const QString& /*search*/) override {}

Q_SIGNALS:
    void picked(int row);

protected:
    virtual QSize itemSize() const = 0;
    virtual void paintItem(QPainter& painter, const QRectF& area, int row, CardState state,
                           const Theme& theme) const = 0;

    /// The height of a line of text, by which everything is sized.
    qreal line() const { return fontMetrics().height(); }
    /// Paints one line of text, a little smaller if need be, and returns its width.
    static qreal write(QPainter& painter, const QRectF& area, const QString& text,
                       const QFont& font, const QColor& colour, Qt::Alignment side = Qt::AlignLeft);

    void keyPressEvent(QKeyEvent* event) override;

private:
    class Delegate;
};

} // namespace serpentine
