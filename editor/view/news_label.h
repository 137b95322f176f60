#pragma once

#include <QLabel>

namespace serpentine {

class EditNews;

/// Says at the foot of the canvas what the last edit has lost. Clicks pass through it.
class NewsLabel : public QLabel {
public:
    NewsLabel(const EditNews& news, QWidget& canvas);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void place();
};

} // namespace serpentine
