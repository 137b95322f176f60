#pragma once

#include <QLabel>

namespace serpentine {

/// Plain words that change, in a label that has room for each of them from the start. What is
/// around it then stays in place, in any language.
class SteadyLabel : public QLabel {
public:
    /// `least` is in lines of text, across as well as down.
    explicit SteadyLabel(QSize least) : least_(least) {
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
        setAlignment(Qt::AlignTop);
    }

    void makeRoomFor(const QString& words) {
        expected_ << words;
        updateGeometry();
    }

    QSize sizeHint() const override {
        QSize size = least_ * fontMetrics().height();
        for (const QString& words : expected_ + QStringList{text()})
            size.setHeight(std::max(
                size.height(), fontMetrics()
                                   .boundingRect(0, 0, size.width(), 0, Qt::TextWordWrap, words)
                                   .height()));
        return size;
    }
    QSize minimumSizeHint() const override { return sizeHint(); }
    bool hasHeightForWidth() const override { return false; }
    int heightForWidth(int /*width*/) const override { return sizeHint().height(); }

private:
    QSize least_;
    QStringList expected_;
};

} // namespace serpentine
