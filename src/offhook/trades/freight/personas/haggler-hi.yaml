use: haggler
name: haggler-hi
language: hi
bargain: {reason: इस महीने diesel फिर महँगा हो गया है।}
