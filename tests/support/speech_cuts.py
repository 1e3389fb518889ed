"""Where to cut synthetic speech so that the cut can be heard."""

from offhook.audio.frames import FRAME_S, levels


def mid_word_s(sentence):
    """Seconds to the middle of the steadiest loud 160 ms in the sentence's second quarter.

    A voice times its words differently on each rendering, so a fixed moment sometimes falls between two of them.
    """
    loudness = levels(sentence)
    frames = range(len(loudness) // 4, len(loudness) // 2)
    return max(frames, key=lambda frame: loudness[frame - 4 : frame + 4].min()) * FRAME_S
