#pragma once

#include "resources/art/picture.h"

#include <QLabel>

namespace serpentine {

/// One line over a replay's controls: who played and when, and how it ended.
class ReplayCaption : public QLabel {
    Q_OBJECT

public:
    /// Any of them may be missing.
    struct Facts {
        Picture face;
        QString player;
        QString when;
        QString result;
        int stars = 0;
    };

    ReplayCaption();

    void setFacts(const Facts& facts);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintFacts(QPainter& painter, const QRectF& area, const Theme& theme) const;

    Facts facts_;
    Picture picture_;
};

} // namespace serpentine
