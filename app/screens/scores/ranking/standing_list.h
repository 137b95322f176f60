#pragma once

#include "app/screens/scores/card_list.h"
#include "app/screens/scores/history_sources.h"

#include <QStringListModel>

namespace serpentine {

/// How each pair stands: two faces, and the wins of each between them.
class StandingList : public CardList {
    Q_OBJECT

public:
    explicit StandingList(const HistorySources& sources);

    void setStandings(QList<Standing> standings);

protected:
    QSize itemSize() const override;
    void paintItem(QPainter& painter, const QRectF& area, int row, CardState state,
                   const Theme& theme) const override;

private:
    static QString opponentIn(const Standing& standing);
    static QString drawsIn(const Standing& standing);

    HistorySources sources_;
    QList<Standing> standings_;
    QStringListModel words_{this};
};

} // namespace serpentine
