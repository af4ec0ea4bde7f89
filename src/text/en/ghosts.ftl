## What a ghost is thinking

