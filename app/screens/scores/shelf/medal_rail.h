#pragma once

#include "app/screens/scores/card_list.h"
#include "app/screens/scores/history_sources.h"
#include "app/screens/scores/shelf/shelf.h"

#include <QStringListModel>

namespace serpentine {

/// A player's medals, hanging side by side in a dark cabinet.
class MedalRail : public CardList {
    Q_OBJECT

public:
    explicit MedalRail(const HistorySources& sources);

    /// The cabinet is bare while they are not known.
    void setHonours(const std::optional<Honours>& honours);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

Q_SIGNALS:
    void chosen(const serpentine::ScoreTable& table);

protected:
    QSize itemSize() const override;
    void paintItem(QPainter& painter, const QRectF& area, int row, CardState state,
                   const Theme& theme) const override;
    void paintEvent(QPaintEvent* event) override;

private:
    static QString spoken(const Honours::Trophy& trophy);

    HistorySources sources_;
    QList<Honours::Trophy> trophies_;
    bool isKnown_ = false;
    QStringListModel words_{this};
};

} // namespace serpentine
