#pragma once

#include <QWidget>

#include <cstdint>
#include <vector>

namespace serpentine {

/// How a bot's scores are spread.
class Histogram : public QWidget {
    Q_OBJECT

public:
    Histogram();

    /// Lowest first.
    void setScores(std::vector<std::int64_t> scores);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<std::int64_t> scores_;
};

} // namespace serpentine
