"""Fits one network of src/main/understanding/network.ts. Usage: train.py EXAMPLES.jsonl OUTPUT.bin

The first line of the examples holds the settings, and each later one an example. `npm run fit` writes them, so every
feature is computed once, by the product's own code. Needs PyTorch.
"""

import gzip
import json
import random
import sys
from types import SimpleNamespace

import torch
from torch import nn
from torch.nn.functional import dropout, pad, relu

BATCH = 96


class Network(nn.Module):
    def __init__(self, size, numbers):
        super().__init__()
        self.size = size
        features = size.filters + size.numericUnits
        self.bag = nn.EmbeddingBag(size.bagRows, size.bagColumns, mode="sum", sparse=True)
        self.linear = nn.Linear(size.bagColumns + numbers, size.outputs)
        self.pieces = nn.EmbeddingBag(size.pieceRows, size.pieceColumns, mode="sum", sparse=True)
        self.convolution = nn.Linear(3 * size.pieceColumns, size.filters)
        self.numeric = nn.Linear(numbers, size.numericUnits)
        self.hidden = nn.Linear(features, size.hiddenUnits)
        self.output = nn.Linear(features + size.hiddenUnits, size.outputs)
        nn.init.zeros_(self.bag.weight)
        nn.init.zeros_(self.pieces.weight)

    @staticmethod
    def summed(table, hashes, lengths, owners, hidden):
        """For each owner, the sum of its rows, with a share of them hidden."""
        weights = dropout(lengths.clamp(min=1).float().rsqrt().repeat_interleave(lengths), hidden)
        starts = (lengths.cumsum(0) - lengths)[::owners].contiguous()
        return table(hashes % table.num_embeddings, starts, per_sample_weights=weights)

    def forward(self, batch):
        size = self.size
        numbers = dropout(torch.stack([row.numbers for row in batch]), size.numberDropout)
        # Hiding the sentence's vector now and then teaches the words to decide alone.
        numbers[:, : size.vectorNumbers] *= torch.rand(len(batch), 1) > 0.25

        hashes, lengths = map(torch.cat, zip(*(row.bags for row in batch), strict=True))
        bag = self.summed(self.bag, hashes, lengths, len(lengths) // len(batch), size.bagDropout)
        wide = self.linear(torch.cat([bag, numbers], 1))

        hashes, lengths = map(torch.cat, zip(*(row.words for row in batch), strict=True))
        words = self.summed(self.pieces, hashes, lengths, 1, 0.3)
        words = dropout(words, 0.2) * (torch.rand(len(words), 1) > size.wordDropout)
        counts = torch.tensor([len(row.words[1]) for row in batch])
        words = pad(nn.utils.rnn.pad_sequence(words.split(counts.tolist()), batch_first=True), (0, 0, 1, 1))
        phrases = relu(self.convolution(torch.cat([words[:, :-2], words[:, 1:-1], words[:, 2:]], 2)))
        phrases = (phrases * (torch.arange(phrases.shape[1]) < counts[:, None])[..., None]).amax(1)
        features = torch.cat([dropout(phrases, size.filterDropout), dropout(relu(self.numeric(numbers)), 0.2)], 1)
        return wide, self.output(torch.cat([features, relu(self.hidden(features))], 1))


def read_example(line):
    row = json.loads(line)

    def flat(groups):
        return torch.tensor([value for group in groups for value in group], dtype=torch.long), torch.tensor(
            [len(group) for group in groups]
        )

    numbers = torch.tensor(row["numbers"], dtype=torch.float)
    return SimpleNamespace(**row | {"bags": flat(row["bags"]), "words": flat(row["words"]), "numbers": numbers})


def loss_of(scores, allowed, families):
    """Any allowed output is right. Being in the right family counts a second time."""
    logs = scores.log_softmax(1)
    related = (allowed.float() @ families) > 0
    return -sum(logs.masked_fill(~mask, -1e9).logsumexp(1) for mask in (allowed, related))


def fit(size, rows):
    network = Network(size, len(rows[0].numbers))
    families = torch.tensor([[float(one == other) for one in size.families] for other in size.families])
    tables = [{"params": [network.bag.weight], "lr": size.bagRate}, {"params": [network.pieces.weight], "lr": 0.01}]
    layers = [weights for layer in network.children() if isinstance(layer, nn.Linear) for weights in layer.parameters()]
    optimizers = [torch.optim.SparseAdam(tables), torch.optim.AdamW(layers, lr=0.003, weight_decay=0.05)]
    steps = size.epochs * -(-len(rows) // BATCH)
    schedules = [torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, steps) for optimizer in optimizers]

    for _ in range(size.epochs):
        # Examples of like length share a batch, which saves padding.
        rows.sort(key=lambda row: len(row.words[1]) + 14 * random.random())
        batches = [rows[start : start + BATCH] for start in range(0, len(rows), BATCH)]
        random.shuffle(batches)
        for batch in batches:
            allowed = torch.tensor([[output in row.targets for output in range(size.outputs)] for row in batch])
            weights = torch.tensor([row.weight for row in batch])
            # The two halves learn apart, so that neither leans on the other.
            sum((loss_of(scores, allowed, families) * weights).mean() for scores in network(batch)).backward()
            for optimizer, schedule in zip(optimizers, schedules, strict=True):
                optimizer.step()
                optimizer.zero_grad()
                schedule.step()
    return network


def save(network, path):
    parts, data = [], []
    for name, part in network.named_children():
        weights = part.weight.detach()
        if isinstance(part, nn.Linear):
            # The halves' scores are averaged.
            values = torch.cat([weights, part.bias.detach()[:, None]], 1) * (0.5 if name in ("linear", "output") else 1)
            described = {}
        else:
            # Steps this coarse cost no accuracy and compress well.
            described = {"scale": max(weights.std().item() / 1.5, weights.abs().max().item() / 127)}
            values = (weights / described["scale"]).round().to(torch.int8)
        data.append(bytes(values.contiguous().view(torch.uint8).flatten().tolist()))
        parts.append({"name": name, "columns": values.shape[1], "bytes": len(data[-1]), **described})
    with open(path, "wb") as file:
        file.write(gzip.compress(json.dumps(parts).encode() + b"\n" + b"".join(data), mtime=0))


if __name__ == "__main__":
    random.seed(1)
    torch.manual_seed(1)
    with open(sys.argv[1], encoding="utf-8") as examples:
        settings = SimpleNamespace(**json.loads(next(examples)))
        save(fit(settings, [read_example(line) for line in examples]), sys.argv[2])
